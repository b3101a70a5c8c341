import type { Id } from '@shared/core/fields'
import { openDialog } from '@renderer/ui/overlays'
import FactionDialog from './FactionDialog.vue'
import NewFactionDialog from './NewFactionDialog.vue'

export const newFactionDialog = (): Promise<Id | undefined> => openDialog<Id>(NewFactionDialog)

export const editFactionDialog = (factionId: Id): Promise<void> => openDialog(FactionDialog, { factionId })
