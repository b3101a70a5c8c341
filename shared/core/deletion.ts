import type { Collection } from '../campaign/collections'
import type { AnyRecord } from '../campaign/state'
import type { Id } from './fields'
import { CLEARED, mapReferences, sharedIdOf } from './references'
import { refuse } from './refusal'
import type { Transaction } from './transaction'

const nameOf = (record: AnyRecord | undefined): string =>
  record && 'name' in record ? `“${record.name}”` : 'Something'

/** Does what each declared reference to the deleted records asks for. */
export function followDeletion(tx: Transaction, collection: Collection, ids: ReadonlySet<Id>): void {
  for (const name of tx.registry.referrersOf(collection)) {
    const schema = tx.registry.schemas[name]
    // A record that shares its owner's id is found without reading its whole collection.
    if (sharedIdOf(schema)?.to === collection) tx.softDelete(name, [...ids])

    const doomed: Id[] = []
    for (const record of tx.all(name)) {
      let goesAlong = false
      const cleared = mapReferences(schema, record, (id, { to, onDelete }) => {
        if (to !== collection || !ids.has(id)) return id
        if (onDelete === 'refuse')
          refuse(`${nameOf(record)} still refers to it. Change or delete that first.`)
        goesAlong ||= onDelete === 'deleteAlong'
        return CLEARED
      })
      if (goesAlong || cleared === CLEARED) doomed.push(record.id)
      else tx.put(name, cleared)
    }
    tx.softDelete(name, doomed)
  }
}
