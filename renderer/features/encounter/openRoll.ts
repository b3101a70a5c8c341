import type { Id } from '@shared/model/fields'
import type { RollKind } from '@shared/model/rollKinds'
import { openDialog } from '@renderer/ui/overlays'

export const openRoll = (crewId: Id, kind: RollKind): Promise<unknown> =>
  openDialog(import('./public/RollDialog.vue'), { crewId, kind })
