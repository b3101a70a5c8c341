import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import type { Transaction } from '../core/transaction'
import { reachStops } from './arrivals'
import { arrivalsDue } from './due'
import { keepInPlace, placeBeside } from './staying'

const forgetTraveler = (tx: Transaction, travelerId: Id): void => tx.remove('whereabouts', travelerId)

export const placeCascade: Cascade = {
  crewCopied: placeBeside,
  deleting: {
    crews: forgetTraveler,
    ships: forgetTraveler,
    /**
     * All that was in a place, or on the way to it, goes to the one around it. With none, a journey to it ends at
     * the last stop reached.
     */
    places(tx, placeId) {
      const { parentId } = tx.get('places', placeId)
      for (const place of tx.all('places'))
        if (place.parentId === placeId) tx.patch('places', place.id, { parentId })
      for (const npc of tx.all('npcs'))
        if (npc.placeId === placeId) tx.patch('npcs', npc.id, { placeId: parentId })
      for (const { id, placeId: at, stops } of tx.all('whereabouts')) {
        const end = stops.at(-1)
        if (at === placeId) tx.patch('whereabouts', id, { placeId: parentId })
        if (end?.placeId === placeId)
          tx.patch('whereabouts', id, {
            stops: parentId ? stops.with(-1, { ...end, placeId: parentId }) : [],
          })
      }
    },
  },
  due: arrivalsDue,
  daysPassed: reachStops,
  settle(tx) {
    keepInPlace(tx)
    // A month that is made shorter can bring an arrival forward to today.
    if (tx.state.campaign.calendar !== tx.before.campaign.calendar) reachStops(tx)
  },
}
