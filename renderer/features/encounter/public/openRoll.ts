import type { Id } from '@shared/core/fields'
import type { RollKind } from '@shared/encounter/kinds'
import { openDialog } from '@renderer/ui/overlays'
import RollDialog from '../RollDialog.vue'

export const openRoll = (crewId: Id, kind: RollKind, memberId?: Id): Promise<unknown> =>
  openDialog(RollDialog, { crewId, kind, memberId })
