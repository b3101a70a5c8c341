import { encounterCascade } from '../encounter/cascade'
import { moneyCascade } from '../money/cascade'
import { shipCascade } from '../ships/cascade'
import { worldCascade } from '../world/cascade'
import type { Cascade } from './cascade'

// A cascade may import the operations that call this, so the list is made on use, not on import.
export const cascades = (): Cascade[] => [moneyCascade, worldCascade, encounterCascade, shipCascade]
