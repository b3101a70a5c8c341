import { openDialog } from '@renderer/ui/overlays'
import type { Selection } from '@shared/crews/commands/members'
import type { Id } from '@shared/core/fields'
import type { Ship } from '@shared/ships/schema'
import type { PostedRows } from '@shared/ships/morale/groups'
import PickAboardDialog from './PickAboardDialog.vue'

export interface Picking {
  ship: Ship
  title: string
  /** Those who can be picked. */
  rows: readonly PostedRows[]
  /** Asks how many heads of a row. Otherwise one is singled out. */
  several?: boolean
  save: (personId: Id, selection: Selection) => unknown
}

export const pickAboard = (picking: Picking): Promise<void> => openDialog(PickAboardDialog, picking)
