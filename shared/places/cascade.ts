import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import type { Transaction } from '../core/transaction'
import { reachStops } from './arrivals'
import { arrivalsDue } from './due'
import { leaderOf, whereaboutsOf } from './whereabouts'

/** Those who went along with a crew or ship stay where they are. */
function forgetTraveler(tx: Transaction, travelerId: Id): void {
  const where = whereaboutsOf(tx.state, travelerId)
  if (!where) return
  for (const { id } of [...tx.all('crews'), ...tx.all('ships')])
    if (leaderOf(tx.state, id) === travelerId && !tx.find('whereabouts', id))
      tx.put('whereabouts', { ...where, id })
  tx.remove('whereabouts', travelerId)
}

export const placeCascade: Cascade = {
  crewCopied(tx, fromId, toId) {
    const where = tx.find('whereabouts', fromId)
    if (where) tx.put('whereabouts', { ...where, id: toId })
  },
  deleting: {
    crews: forgetTraveler,
    ships: forgetTraveler,
    /** All that was in a place is left in the one around it. A journey to it ends at the last stop reached. */
    places(tx, placeId) {
      const { parentId } = tx.get('places', placeId)
      for (const place of tx.all('places'))
        if (place.parentId === placeId) tx.patch('places', place.id, { parentId })
      for (const npc of tx.all('npcs'))
        if (npc.placeId === placeId) tx.patch('npcs', npc.id, { placeId: parentId })
      for (const where of tx.all('whereabouts')) {
        if (where.placeId === placeId) tx.patch('whereabouts', where.id, { placeId: parentId })
        if (where.stops.at(-1)?.placeId === placeId) tx.patch('whereabouts', where.id, { stops: [] })
      }
    },
  },
  due: arrivalsDue,
  daysPassed: reachStops,
}
