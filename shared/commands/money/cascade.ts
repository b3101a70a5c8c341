import type { Cascade } from '../core/cascade'

export const moneyCascade: Cascade = {}
