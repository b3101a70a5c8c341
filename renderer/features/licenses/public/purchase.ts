import type { Id } from '@shared/core/fields'
import { openDialog } from '@renderer/ui/overlays'
import PurchaseDialog from '../PurchaseDialog.vue'

export const purchaseDialog = (crewId: Id, factionId: Id | null = null): Promise<Id | undefined> =>
  openDialog<Id>(PurchaseDialog, { crewId, factionId })
