import type { NamedCollection } from '../campaign/collections'
import type { Cascade } from '../core/cascade'
import type { Transaction } from '../core/transaction'
import { lineage } from '../crews/family'
import type { Person } from '../crews/personSchema'
import { hasMember } from '../crews/roster'
import { personNaming } from './kinds'
import type { NamedRecord } from './visibility'

/** The players do not learn what someone is called after going over to a crew that is not Open. */
function keepKnownName(tx: Transaction, was: Person): void {
  const crews = tx.all('crews')
  const served = crews.filter(({ members }) => members.some(({ personId }) => personId === was.id))
  const open = served.filter((crew) =>
    lineage(tx.state, crew).every(({ visibility }) => visibility === 'open'),
  )
  const present = served.filter((crew) => hasMember(crew, was.id))
  const hasGoneOver = open.length > 0 && present.length > 0 && !present.some((crew) => open.includes(crew))
  const { coverName, ...person } = tx.get('people', was.id)
  if (hasGoneOver) tx.patch('people', was.id, { coverName: coverName ?? was.name })
  else if (coverName !== undefined) tx.put('people', person)
}

export const playerCascade: Cascade = {
  /** Text that was typed before a rename still gives the record away. */
  settle(tx) {
    for (const { collection, before, after } of tx.changes) {
      if (collection !== 'people' && !(after && 'visibility' in after)) continue
      const [was, is] = [before, after] as (NamedRecord | null)[]
      if (!was || !is || was.name === is.name) continue
      if (collection === 'people') keepKnownName(tx, before as Person)
      if (collection === 'people' && personNaming(before as Person) === 'plain') continue
      const names = new Set([...(was.formerNames ?? []), was.name])
      names.delete(is.name)
      tx.patch(collection as NamedCollection, is.id, { formerNames: [...names] })
    }
  },
}
