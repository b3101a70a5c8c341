import type { Collection } from '../campaign/collections'
import type { AnyRecord } from '../campaign/state'
import type { Id } from './fields'
import { referencesIn } from './references'
import type { Transaction } from './transaction'

/** The records of `target` that something refers to, among the referrers that `counts`. */
export function idsInUse(
  tx: Transaction,
  target: Collection,
  counts: (collection: Collection, record: AnyRecord) => boolean = () => true,
): Set<Id> {
  const { schemas, referrersOf } = tx.registry
  const used = new Set<Id>()
  for (const name of referrersOf(target))
    for (const record of tx.all(name).filter((each) => counts(name, each)))
      for (const { id, to } of referencesIn(schemas[name], record)) if (to === target) used.add(id)
  return used
}
