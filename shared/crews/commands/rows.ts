import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { blankPerson } from '../blank'
import { inPickingOrder } from '../commitments'
import { lineage, subCrewsOf } from '../family'
import { firstHeads } from '../heads'
import type { Person } from '../personSchema'
import { headsOf } from '../roster'
import type { Crew, Membership } from '../schema'

export type PersonFields = Partial<Omit<Person, 'id'>>

/** Gives a new row the memberships that another has in these crews, next to it on each roster. */
export function seatBeside(
  tx: Transaction,
  crews: readonly Crew[],
  personId: Id,
  newId: Id,
  side: 'before' | 'after',
): void {
  for (const crew of crews) {
    const index = crew.members.findIndex((each) => each.personId === personId)
    const membership = crew.members[index]
    if (!membership) continue
    const members = crew.members.toSpliced(index + Number(side === 'after'), 0, {
      ...membership,
      personId: newId,
    })
    tx.put('crews', { ...crew, members })
  }
}

/**
 * Singles out `heads` of a row, and returns the id of a row that holds just them.
 * It stands where they stood in every crew, and inherits whatever refers to them.
 */
export function splitRow(tx: Transaction, personId: Id, heads: number): Id {
  const person = tx.get('people', personId)
  if (heads === person.count) return personId
  mustPick(heads, person.count)

  const { id } = tx.put('people', {
    ...person,
    id: tx.newId(),
    count: heads,
    splitFrom: person.splitFrom ?? personId,
  })
  tx.patch('people', personId, { count: person.count - heads })
  seatBeside(tx, tx.all('crews'), personId, id, 'before')
  for (const cascade of tx.registry.cascades) cascade.rowSplit?.(tx, personId, id)
  return id
}

/** Gives each cut-down row a record of its own, and returns their ids. */
export const singleOut = (tx: Transaction, people: readonly Person[]): Id[] =>
  people.map(({ id, count }) => splitRow(tx, id, count))

export function mustPick(heads: number, available: number): void {
  if (!Number.isInteger(heads) || heads < 1 || heads > available)
    refuse(`Pick a whole number of heads from 1 to ${numberText(available)}.`)
}

/** Singles out `heads` across several rows, the least committed first, or takes them all. */
export function pickHeads(tx: Transaction, personIds: readonly Id[], heads?: number): Id[] {
  const people = personIds.map((id) => tx.get('people', id))
  const wanted = heads ?? headsOf(people)
  mustPick(wanted, headsOf(people))
  return singleOut(tx, firstHeads(heads === undefined ? people : inPickingOrder(tx, people), wanted))
}

function newStint(personId: Id, month: number, last?: Membership): Membership {
  if (!last || last.left === null) return { personId, joined: month, left: null, earlier: [] }
  // Back within the month, they have served without a break.
  if (last.left >= month) return { ...last, joined: Math.min(month, last.joined), left: null }
  return {
    personId,
    joined: month,
    left: null,
    earlier: [...last.earlier, { joined: last.joined, left: last.left }],
  }
}

/** Enlists people in a crew and in every crew above it. */
export function enlist(tx: Transaction, crewId: Id, personIds: readonly Id[]): void {
  for (const crew of lineage(tx.state, tx.get('crews', crewId))) {
    const joining = new Set(personIds)
    for (const each of crew.members) if (each.left === null) joining.delete(each.personId)
    if (joining.size === 0) continue
    const staying = crew.members.filter((each) => !joining.has(each.personId))
    const former = new Map(crew.members.map((each) => [each.personId, each]))
    const joined = [...joining].map((personId) => newStint(personId, tx.month, former.get(personId)))
    tx.put('crews', { ...crew, members: [...staying, ...joined] })
    for (const cascade of tx.registry.cascades) cascade.joined?.(tx, crew.id, [...joining])
  }
}

/** Makes new people and enlists them. */
export function recruit(
  tx: Transaction,
  crewId: Id,
  recruits: readonly (PersonFields & { name: string })[],
): Id[] {
  const ids = recruits.map(
    (fields) => tx.put('people', { ...blankPerson(tx.newId(), fields.name), ...fields }).id,
  )
  enlist(tx, crewId, ids)
  return ids
}

/** Ends memberships in a crew and in every crew below it. */
export function discharge(tx: Transaction, crewId: Id, personIds: readonly Id[]): void {
  const top = tx.get('crews', crewId)
  const leaving = new Set(personIds)
  const leaves = ({ personId, left }: Membership): boolean => left === null && leaving.has(personId)
  for (const { id } of [top, ...subCrewsOf(tx.state, top)]) {
    const crew = tx.get('crews', id)
    const leavers = crew.members.filter(leaves).map((each) => each.personId)
    if (leavers.length === 0) continue
    // The open month may be a reopened one, from before they joined.
    const members = crew.members.map((each) =>
      leaves(each) ? { ...each, left: Math.max(tx.month, each.joined) } : each,
    )
    tx.put('crews', { ...crew, members })
    for (const cascade of tx.registry.cascades) cascade.left?.(tx, id, leavers)
  }
}
