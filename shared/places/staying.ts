import type { Id } from '../core/fields'
import type { Transaction } from '../core/transaction'
import type { Whereabouts } from './schema'
import { leaderOf, whereaboutsOf } from './whereabouts'

/** Puts a copy of a crew or ship where the original is. */
export function placeBeside(tx: Transaction, originalId: Id, copyId: Id): void {
  const where = whereaboutsOf(tx.state, originalId)
  if (where) tx.put('whereabouts', { ...where, id: copyId })
}

const courseOf = (where?: Whereabouts): string => JSON.stringify([where?.placeId, where?.stops])

/** A sub-crew or ship that loses whom it went along with, or gets another, stays where it was. */
export function keepInPlace(tx: Transaction): void {
  const { before } = tx
  if (before.whereabouts.size === 0) return
  if (before.crews === tx.state.crews && before.ships === tx.state.ships) return
  for (const { id } of [...tx.all('crews'), ...tx.all('ships')]) {
    if (leaderOf(before, id) === leaderOf(tx.state, id) || tx.find('whereabouts', id)) continue
    const was = whereaboutsOf(before, id)
    if (was && courseOf(was) !== courseOf(whereaboutsOf(tx.state, id))) tx.put('whereabouts', { ...was, id })
  }
}
