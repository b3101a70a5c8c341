import { BookmarkPlus, Copy, Printer, Trash2, Wrench } from '@lucide/vue'
import { openPrint } from '@renderer/print/public/openPrint'
import { useCampaign } from '@renderer/stores/campaign'
import { type MenuEntry, openDialog } from '@renderer/ui/overlays'
import { deleteShip, duplicateShip } from '@shared/ships/commands/ships'
import type { Id } from '@shared/core/fields'
import { saveShipTemplate } from '@shared/ships/commands/templates'
import NameDialog from '@renderer/ui/NameDialog.vue'
import NewShipDialog from './fleet/NewShipDialog.vue'
import RepairDialog from './RepairDialog.vue'

export const shipPath = (shipId: Id): string => `/ships/${shipId}`

/** Resolves with the new ship's id. With `join`, it enters the running battle. */
export const newShip = (props: { quick: boolean; join?: boolean }): Promise<Id | undefined> =>
  openDialog<Id>(NewShipDialog, props)

export function shipEntries(shipId: Id): MenuEntry[] {
  const { dispatch, state } = useCampaign()
  const ship = state.ships.get(shipId)
  const saveTemplate = (): Promise<void> =>
    openDialog(NameDialog, {
      title: 'Save as a template',
      actionLabel: 'Save template',
      initial: ship?.name,
      save: (name: string) => dispatch(saveShipTemplate, { shipId, name }),
    })
  return [
    {
      label: 'Repair…',
      icon: Wrench,
      why: ship?.hull === ship?.maxHull ? 'It needs no repairs.' : undefined,
      run: () => openDialog(RepairDialog, { ship }),
    },
    { label: 'Save as a template…', icon: BookmarkPlus, run: saveTemplate },
    { label: 'Print morale card…', icon: Printer, run: () => openPrint({ document: 'ship', shipId }) },
    { label: 'Duplicate', icon: Copy, run: () => dispatch(duplicateShip, { shipId }) },
    { label: 'Delete', icon: Trash2, danger: true, run: () => dispatch(deleteShip, { shipId }) },
  ]
}
