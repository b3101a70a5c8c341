import type { Id } from '@shared/model/fields'
import { openDialog } from '@renderer/ui/overlays'

export const purchaseDialog = (crewId: Id, factionId: Id | null = null): Promise<Id | undefined> =>
  openDialog<Id>(import('../PurchaseDialog.vue'), { crewId, factionId })
