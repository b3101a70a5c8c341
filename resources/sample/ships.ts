import type { Workbench } from '@shared/commands/core/workbench'
import type { Cast } from './crews'

export const addShips: (bench: Workbench, cast: Cast) => void = () => {}
