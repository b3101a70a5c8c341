import type { Transaction } from '../core/transaction'
import { byAge } from '../core/lists'
import { fitted, isBefore } from '../time/dates'

/** Moves each journey on to the last stop that it has reached by today. */
export function reachStops(tx: Transaction): void {
  const { calendar, today } = tx.state.campaign
  for (const { id, stops } of byAge(tx.all('whereabouts'))) {
    const reached = stops.findLast(({ date }) => !isBefore(today, fitted(calendar, date)))
    if (!reached) continue
    const [{ placeId }, ahead] = [reached, stops.slice(stops.indexOf(reached) + 1)]
    tx.put('whereabouts', { id, placeId, stops: ahead })
    if (ahead.length === 0) tx.notify({ kind: 'journeyEnded', travelerId: id, placeId })
  }
}
