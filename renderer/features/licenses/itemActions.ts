import { ArrowRightLeft, Ban, Coins, RotateCw } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import { revokeLicense } from '@shared/gear/commands/licenses'
import type { Gear, License } from '@shared/gear/schema'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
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
