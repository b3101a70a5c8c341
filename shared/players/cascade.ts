import type { NamedCollection } from '../campaign/collections'
import type { Cascade } from '../core/cascade'
import type { Person } from '../crews/personSchema'
import { personNaming } from './kinds'
import type { NamedRecord } from './visibility'

export const playerCascade: Cascade = {
  /** Text that was typed before a rename still gives the record away. */
  settle(tx) {
    for (const { collection, before, after } of tx.changes) {
      if (collection !== 'people' && !(after && 'visibility' in after)) continue
      const [was, is] = [before, after] as (NamedRecord | null)[]
      if (!was || !is || was.name === is.name) continue
      if (collection === 'people' && personNaming(before as Person) === 'plain') continue
      const names = new Set([...(was.formerNames ?? []), was.name])
      names.delete(is.name)
      tx.patch(collection as NamedCollection, is.id, { formerNames: [...names] })
    }
  },
}
