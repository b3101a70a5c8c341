import type { IntegrityCheck } from './define'

export const checkEncounters: IntegrityCheck = () => {}
