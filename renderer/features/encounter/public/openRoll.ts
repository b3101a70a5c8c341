import type { Id } from '@shared/model/fields'
import type { RollKind } from '@shared/model/rollKinds'
import { openDialog } from '@renderer/ui/overlays'
import RollDialog from '../RollDialog.vue'

export const openRoll = (crewId: Id, kind: RollKind): Promise<unknown> =>
  openDialog(RollDialog, { crewId, kind })
