import type { Cascade } from '../core/cascade'

export const shipCascade: Cascade = {}
