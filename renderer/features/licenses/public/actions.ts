import { Plus, ShoppingCart } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import { type Action, crewRecords, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import NewGearDialog from '../NewGearDialog.vue'
import { purchaseDialog } from './purchase'

export const gearActions = ({ id: crewId }: Crew): Action[] => [
  { label: 'Buy gear…', icon: ShoppingCart, words: 'purchase', run: () => purchaseDialog(crewId) },
  { label: 'Add gear…', icon: Plus, run: () => openDialog(NewGearDialog, { crewId }) },
]

const gearTab = (crewId: string): string => `/crews/${crewId}?tab=Gear`

export const offers: Offers = {
  records: (state) => crewRecords(state, state.gear, 'Gear', gearTab),
  crewActions: (crew) =>
    offeredAt(gearTab(crew.id), [
      ...gearActions(crew),
      { label: 'Sell or move gear' },
      { label: 'Grant, renew or revoke a license', words: 'new' },
    ]),
}
