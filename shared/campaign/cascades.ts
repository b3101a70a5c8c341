import type { Cascade } from '../core/cascade'
import { encounterCascade } from '../encounter/cascade'
import { moneyCascade } from '../money/cascade'
import { shipCascade } from '../ships/cascade'
import { worldCascade } from '../standing/cascade'

// A cascade may import the operations that call this, so the list is made on use, not on import.
export const cascades = (): Cascade[] => [moneyCascade, worldCascade, encounterCascade, shipCascade]
