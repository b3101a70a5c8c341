import type { IntegrityCheck } from './define'

export const checkMoney: IntegrityCheck = () => {}
