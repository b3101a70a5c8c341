import type { NamedCollection } from '../campaign/collections'
import type { Cascade } from '../core/cascade'

export const playerCascade: Cascade = {
  /** Text that was typed before a rename still gives the record away. */
  settle(tx) {
    for (const { collection, before, after } of tx.changes) {
      if (!before || !after || !('visibility' in before && 'visibility' in after)) continue
      if (before.name === after.name) continue
      const names = new Set([...(before.formerNames ?? []), before.name])
      names.delete(after.name)
      tx.patch(collection as NamedCollection, after.id, { formerNames: [...names] })
    }
  },
}
