import type { IntegrityCheck } from './define'

export const checkWorld: IntegrityCheck = () => {}
