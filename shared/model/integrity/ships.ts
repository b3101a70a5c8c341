import type { IntegrityCheck } from './define'

export const checkShips: IntegrityCheck = () => {}
