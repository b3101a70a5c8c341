import type { Workbench } from '@shared/commands/core/workbench'
import type { Cast } from './crews'

export const addMoney: (bench: Workbench, cast: Cast) => void = () => {}
