import type { Workbench } from '@shared/commands/core/workbench'
import type { Cast } from './crews'

export const addWorld: (bench: Workbench, cast: Cast) => void = () => {}
