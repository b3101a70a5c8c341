import { Plus, ShoppingCart } from '@lucide/vue'
import { rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { gearOf, licensesOf } from '@shared/gear/licenses'
import { useCampaign } from '@renderer/stores/campaign'
import { type Action, crewRecords, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import { licenseMenu, sellOrMove } from '../itemActions'
import LicenseDialog from '../LicenseDialog.vue'
import NewGearDialog from '../NewGearDialog.vue'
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

/** Away from its row, "Sell…" reads "Sell Rifle…". */
const named = (action: Action, { name }: { name: string }): Action => ({
  ...action,
  label: action.label.replace(/^\w+/, (verb) => `${verb} ${name}`),
})

const gearTab = (crewId: string): string => `/crews/${crewId}?tab=Gear`

export const offers: Offers = {
  records: (state) => crewRecords(state, state.gear, 'Gear', gearTab),
  crewActions: (crew, state) =>
    offeredAt(gearTab(crew.id), [
      ...gearActions(crew),
      newLicense(crew),
      ...gearOf(state, crew.id).flatMap((gear) => sellOrMove(gear).map((action) => named(action, gear))),
      ...licensesOf(state, crew).map(({ name }) => ({
        label: name,
        detail: 'License',
        at: `/licenses/${crew.id}`,
      })),
      ...licensesOf(state, crew).flatMap((license) =>
        licenseMenu(crew, license).map((action) => ({
          ...named(action, license),
          detail: 'License',
          at: `/licenses/${crew.id}`,
          needsVerb: true,
        })),
      ),
    ]),
}
