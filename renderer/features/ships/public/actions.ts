import { battleOf } from '@shared/ships/morale/situation'
import { shipTemplatesOf } from '@shared/ships/templates'
import { menuOffers, offeredAt, type Offers } from '@renderer/ui/actions'
import { roundActions } from '../battle/roundActions'
import { templateActions } from '../fleet/templateActions'
import { shipEntries, shipPath } from '../shipActions'

const IN_PORT = [
  { label: 'Start a battle', at: '/ships?do=battle' },
  { label: 'New ship…', at: '/ships?do=new' },
  { label: 'New quick ship…', at: '/ships?do=quick' },
]

export const offers: Offers = {
  records: (state) =>
    [...state.ships.values()].map(({ id, name }) => ({ label: name, detail: 'Ship', at: shipPath(id) })),
  actions(state) {
    const battle = battleOf(state)
    const own = battle ? [{ label: 'Back to the battle' }, ...Object.values(roundActions(battle))] : IN_PORT
    return [
      ...offeredAt('/ships', own, 'Ships'),
      ...[...state.ships.values()].flatMap(({ id, name }) => offeredAt('/ships', shipEntries(id), name)),
      ...offeredAt('/ships', menuOffers('Enemy ships', shipTemplatesOf(state).flatMap(templateActions))),
    ]
  },
}
