import { ArrowRightLeft, Ban, Coins, Pencil, RotateCw, Trash2 } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import { deleteLicense, revokeLicense } from '@shared/gear/commands/licenses'
import type { Gear, License } from '@shared/gear/schema'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import LicenseDialog from './LicenseDialog.vue'
import MoveGearDialog from './MoveGearDialog.vue'
import RenewDialog from './RenewDialog.vue'
import SaleDialog from './SaleDialog.vue'

export const sellOrMove = (gear: Gear): Action[] => [
  { label: 'Sell…', icon: Coins, run: () => openDialog(SaleDialog, { gear }) },
  { label: 'Move to another crew…', icon: ArrowRightLeft, run: () => openDialog(MoveGearDialog, { gear }) },
]

export const renewOrRevoke = ({ id: crewId }: Crew, license: License): Action =>
  license.lapsed
    ? { label: 'Renew…', icon: RotateCw, run: () => openDialog(RenewDialog, { license, crewId }) }
    : { label: 'Revoke', icon: Ban, run: () => useCampaign().act(revokeLicense, { licenseId: license.id }) }

export const licenseMenu = (crew: Crew, license: License): Action[] => [
  { label: 'Edit…', icon: Pencil, run: () => openDialog(LicenseDialog, { crew, license }) },
  renewOrRevoke(crew, license),
  {
    label: 'Delete',
    icon: Trash2,
    danger: true,
    run: () => useCampaign().act(deleteLicense, { licenseId: license.id }),
  },
]
