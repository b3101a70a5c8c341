import { openDialog } from '@renderer/ui/overlays'
import type { Selection } from '@shared/commands/crews/members'
import type { Id } from '@shared/model/fields'
import type { Ship } from '@shared/model/ship'
import type { PostedRows } from '@shared/rules/morale/groups'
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
