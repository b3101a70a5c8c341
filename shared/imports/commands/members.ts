import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { nameKey } from '../../core/lists'
import type { Transaction } from '../../core/transaction'
import { blankPerson } from '../../crews/blank'
import { setHeadcount } from '../../crews/commands/headcount'
import { enlist } from '../../crews/commands/rows'
import { hasMember, headsOf } from '../../crews/roster'
import type { GearDraft } from '../../formats/drafts'
import { type Arrival, mergedPerson } from './merge'

export interface MemberImport {
  arrival: Arrival
  /** The rows that it updates. None makes a new member. */
  personIds: readonly Id[]
  /** Already scaled down. Without one, a member keeps theirs. */
  portrait?: string | null
  gear?: readonly GearDraft[]
}

/** The gear that a crew does not yet list for this member. */
export function unlistedGear(
  state: State,
  crewId: Id | null,
  ownerId: Id | undefined,
  gear: readonly GearDraft[],
): GearDraft[] {
  if (gear.length === 0) return []
  const listed = [...state.gear.values()].filter((item) => item.crewId === crewId && item.ownerId === ownerId)
  const names = new Set(listed.map(({ name }) => nameKey(name)))
  return gear.filter(({ name }) => !names.has(nameKey(name)))
}

function updateRows(tx: Transaction, crewId: Id, { arrival, personIds }: MemberImport): Id[] {
  const rows = personIds.map((id) => tx.get('people', id))
  for (const row of rows) tx.put('people', { ...mergedPerson(row, arrival), count: row.count })
  const { count = headsOf(rows) } = arrival.scores
  const change = count - headsOf(rows)
  // New heads join those who are fit, and serve only in the crew that the file is for.
  const fit = rows.filter(({ state, injury }) => state === 'ready' && injury === 0)
  const changed = change > 0 && fit.length > 0 ? fit : rows
  const ids = changed.map(({ id }) => id)
  const serves = ids.every((id) => hasMember(tx.get('crews', crewId), id))
  if (change !== 0)
    setHeadcount.run(tx, { ...(serves && { crewId }), personIds: ids, count: headsOf(changed) + change })
  return personIds.filter((id) => tx.find('people', id))
}

function importMember(tx: Transaction, crewId: Id, member: MemberImport): Id[] {
  const { arrival, personIds, portrait, gear = [] } = member
  const ids = personIds.length
    ? updateRows(tx, crewId, member)
    : [tx.put('people', mergedPerson(blankPerson(tx.newId(), arrival.name), arrival)).id]

  if (portrait) {
    const portraitId = tx.put('pictures', { id: tx.newId(), image: portrait }).id
    for (const id of ids) tx.patch('people', id, { portraitId })
  }
  for (const item of unlistedGear(tx.state, crewId, ids[0], gear))
    tx.put('gear', { attacks: [], ...item, id: tx.newId(), crewId, ownerId: ids[0] ?? null, notes: '' })
  return ids
}

export function importMembers(tx: Transaction, crewId: Id, members: readonly MemberImport[]): void {
  const ids = members.flatMap((member) => importMember(tx, crewId, member))
  enlist(tx, crewId, ids)
}
