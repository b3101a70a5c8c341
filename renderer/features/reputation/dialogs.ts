import type { Id } from '@shared/model/fields'
import { openDialog } from '@renderer/ui/overlays'

export const newFactionDialog = (): Promise<Id | undefined> =>
  openDialog<Id>(import('./NewFactionDialog.vue'))

export const editFactionDialog = (factionId: Id): Promise<void> =>
  openDialog(import('./FactionDialog.vue'), { factionId })
