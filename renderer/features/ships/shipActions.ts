import { Copy, Printer, Trash2 } from '@lucide/vue'
import { openPrint } from '@renderer/print/public/openPrint'
import { useCampaign } from '@renderer/stores/campaign'
import { type MenuEntry, openDialog } from '@renderer/ui/overlays'
import { deleteShip, duplicateShip } from '@shared/ships/commands/ships'
import type { Id } from '@shared/core/fields'
import NewShipDialog from './fleet/NewShipDialog.vue'

export const shipPath = (shipId: Id): string => `/ships/${shipId}`

/** Resolves with the new ship's id. With `join`, it enters the running battle. */
export const newShip = (props: { quick: boolean; join?: boolean }): Promise<Id | undefined> =>
  openDialog<Id>(NewShipDialog, props)

export function shipEntries(shipId: Id): MenuEntry[] {
  const { dispatch } = useCampaign()
  return [
    { label: 'Print morale card…', icon: Printer, run: () => openPrint({ document: 'ship', shipId }) },
    { label: 'Duplicate', icon: Copy, run: () => dispatch(duplicateShip, { shipId }) },
    { label: 'Delete', icon: Trash2, danger: true, run: () => dispatch(deleteShip, { shipId }) },
  ]
}
