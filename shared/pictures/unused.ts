import type { Collection } from '../campaign/collections'
import type { Id } from '../core/fields'
import { referencesIn } from '../core/references'
import type { Transaction } from '../core/transaction'

export const picturesOf = (tx: Transaction, collection: Collection, record: unknown): Id[] =>
  record
    ? referencesIn(tx.registry.schemas[collection], record).flatMap(({ to, id }) =>
        to === 'pictures' ? id : [],
      )
    : []

/** Records can share a picture, so it goes only with the last of them. */
export function dropUnusedPictures(tx: Transaction, ids: readonly Id[]): void {
  if (ids.length === 0) return
  const unused = new Set(ids)
  for (const name of tx.registry.referrersOf('pictures'))
    for (const record of tx.all(name)) for (const id of picturesOf(tx, name, record)) unused.delete(id)
  for (const { picturesHeld } of tx.registry.cascades)
    for (const id of picturesHeld?.(tx, [...unused]) ?? []) unused.delete(id)
  for (const id of unused) tx.remove('pictures', id)
}
