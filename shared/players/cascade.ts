import type { NamedCollection } from '../campaign/collections'
import type { Cascade } from '../core/cascade'
import type { Transaction } from '../core/transaction'
import { lineage } from '../crews/family'
import type { Person } from '../crews/personSchema'
import { hasMember } from '../crews/roster'
import { personNaming, stricter } from './kinds'
import { hiddenBy, type Owned } from './owners'
import { lineSecrecy } from './pasts'
import { namedIn, type NamedRecord } from './visibility'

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

/** Text that was typed before a rename still gives the record away. */
function keepFormerNames(tx: Transaction): void {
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
}

/** Only the GM reveals, so what leaves or loses the owner that hid it stays as hidden as it was. */
function keepHidden(tx: Transaction): void {
  const moved = tx.changes.filter(({ collection, before, after }) => {
    const [was, is] = [before, after] as ((NamedRecord & Owned) | null)[]
    // Only a visibility that the GM has raised is a reveal.
    if (!was?.visibility || !is?.visibility || stricter(was.visibility, is.visibility) !== is.visibility)
      return false
    const ownerId = hiddenBy(collection, was)
    return ownerId !== null && ownerId !== hiddenBy(collection, is)
  })
  if (moved.length === 0) return
  const [before, after] = [namedIn(tx.before), namedIn(tx.state)]
  for (const { collection, id } of moved) {
    const [was = 'secret', is = 'secret'] = [before, after].map((named) => named.get(id)?.visibility)
    if (stricter(was, is) !== is) tx.patch(collection as NamedCollection, id, { visibility: was })
  }
}

export const playerCascade: Cascade = {
  lineSecrecy,
  settle(tx) {
    keepFormerNames(tx)
    keepHidden(tx)
  },
}
