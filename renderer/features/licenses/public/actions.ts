import { Plus, ShoppingCart } from '@lucide/vue'
import { rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { gearOf } from '@shared/gear/licenses'
import { useCampaign } from '@renderer/stores/campaign'
import { type Action, crewRecords, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import LicenseDialog from '../LicenseDialog.vue'
import NewGearDialog from '../NewGearDialog.vue'
import SaleDialog from '../SaleDialog.vue'
import { purchaseDialog } from './purchase'

export const gearActions = ({ id: crewId }: Crew): Action[] => [
  { label: 'Buy gear…', icon: ShoppingCart, words: 'purchase', run: () => purchaseDialog(crewId) },
  { label: 'Add gear…', icon: Plus, run: () => openDialog(NewGearDialog, { crewId }) },
]

export const newLicense = (crew: Crew): Action => ({
  label: 'New license…',
  icon: Plus,
  words: 'grant permit',
  why: rosterOf(useCampaign().state, crew).length === 0 && 'Add a member to hold it first.',
  run: () => openDialog(LicenseDialog, { crew }),
})

const gearTab = (crewId: string): string => `/crews/${crewId}?tab=Gear`

export const offers: Offers = {
  records: (state) => crewRecords(state, state.gear, 'Gear', gearTab),
  crewActions: (crew, state) =>
    offeredAt(gearTab(crew.id), [
      ...gearActions(crew),
      newLicense(crew),
      ...gearOf(state, crew.id).map((gear) => ({
        label: `Sell ${gear.name}…`,
        run: () => openDialog(SaleDialog, { gear }),
      })),
      { label: 'Move gear to another crew' },
      { label: 'Renew or revoke a license' },
    ]),
}
