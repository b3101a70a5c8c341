import type { Collection } from '../campaign/collections'
import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import { referencesIn } from '../core/references'
import type { Transaction } from '../core/transaction'

const picturesIn = (tx: Transaction, collection: Collection, record: unknown): Id[] =>
  record
    ? referencesIn(tx.registry.schemas[collection], record).flatMap(({ to, id }) =>
        to === 'pictures' ? id : [],
      )
    : []

export const pictureCascade: Cascade = {
  /** Records can share a picture, so it goes only with the last of them. */
  settle(tx) {
    const users = tx.registry.referrersOf('pictures')
    const unused = new Set<Id>()
    for (const { collection, before, after } of tx.changes) {
      if (collection === 'campaign' || !users.includes(collection)) continue
      const kept = picturesIn(tx, collection, after)
      for (const id of picturesIn(tx, collection, before)) if (!kept.includes(id)) unused.add(id)
    }
    if (unused.size === 0) return
    for (const name of users)
      for (const record of tx.all(name)) for (const id of picturesIn(tx, name, record)) unused.delete(id)
    for (const { picturesHeld } of tx.registry.cascades)
      for (const id of picturesHeld?.(tx) ?? []) unused.delete(id)
    for (const id of unused) tx.remove('pictures', id)
  },
}
