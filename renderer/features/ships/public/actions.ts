import { battleOf } from '@shared/ships/morale/situation'
import { offeredAt, type Offers } from '@renderer/ui/actions'
import { shipEntries, shipPath } from '../shipActions'

const IN_BATTLE = [{ label: 'Back to the battle', words: 'next round end' }]
const IN_PORT = [
  { label: 'Start a battle', at: '/ships?do=battle' },
  { label: 'New ship…', at: '/ships?do=new' },
  { label: 'New quick ship…', at: '/ships?do=quick' },
]

export const offers: Offers = {
  records: (state) =>
    [...state.ships.values()].map(({ id, name }) => ({ label: name, detail: 'Ship', at: shipPath(id) })),
  actions: (state) => [
    ...offeredAt('/ships', battleOf(state) ? IN_BATTLE : IN_PORT, 'Ships'),
    ...[...state.ships.values()].flatMap(({ id, name }) => offeredAt('/ships', shipEntries(id), name)),
  ],
}
