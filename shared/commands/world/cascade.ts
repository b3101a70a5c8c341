import type { Cascade } from '../core/cascade'

export const worldCascade: Cascade = {}
