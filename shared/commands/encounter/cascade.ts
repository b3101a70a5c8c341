import type { Cascade } from '../core/cascade'

export const encounterCascade: Cascade = {}
