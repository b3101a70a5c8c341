import type { State } from '../../campaign/state'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { maxBy } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { copyName } from '../../core/text/copyName'
import type { Transaction } from '../../core/transaction'
import { postTransfer } from '../../money/commands/post'
import { fundOf } from '../../money/funds'
import { blankCrew } from '../blank'
import { crewTree, crewVisibility, lineage, parentOf, subCrewsOf } from '../family'
import type { CrewRole } from '../kinds'
import { rosterOf } from '../roster'
import type { Crew } from '../schema'
import { type Secrecy, secrecyOf, startingVisibility } from '../../players/kinds'
import { UNHURT } from '../member'
import { enlist } from './rows'

function mustFitUnder(tx: Transaction, parentId: Id, levels: number): void {
  if (lineage(tx.state, tx.get('crews', parentId)).length + levels > LIMITS.nesting)
    refuse(`Sub-crews can be nested ${LIMITS.nesting} deep at most.`)
}

/** A new sub-crew draws on its parent's fund, and takes its role unless given another. Only the Party starts Open. */
export const createCrew: Command<{ name: string; parentId?: Id | null; role?: CrewRole }, Id> = {
  run(tx, { name, parentId = null, role: chosen }) {
    if (parentId) mustFitUnder(tx, parentId, 1)
    const parent = parentId === null ? undefined : tx.get('crews', parentId)
    if (parent?.archived) refuse(`${parent.name} is archived. Bring it back first.`)
    const role = chosen ?? parent?.role ?? 'party'
    const keepsBooks = role !== 'opposition' || (parent?.role === role && parent.keepsBooks)
    const { id } = tx.put('crews', {
      ...blankCrew(tx.newId(), name),
      parentId,
      role,
      visibility: startingVisibility({ role }),
      keepsBooks,
      ownFund: !parent,
    })
    tx.log({ kind: 'crewCreated', crewId: id, parentId })
    return id
  },
}

export type CrewEdit = Partial<
  Pick<Crew, 'name' | 'notes' | keyof Secrecy | 'adHoc' | 'motivator' | 'fearless' | 'dr'>
>

export const editCrew: Command<{ crewId: Id; fields: CrewEdit }> = {
  run(tx, { crewId, fields }) {
    tx.patch('crews', crewId, fields)
    for (const field of Object.keys(fields)) tx.log({ kind: 'crewChanged', crewId, field })
  },
}

/** Sub-crews go with their parent, and bringing one back brings back the crews above it. */
export const archiveCrew: Command<{ crewId: Id; archived: boolean }> = {
  run(tx, { crewId, archived }) {
    const crew = tx.get('crews', crewId)
    const family = [...(archived ? [crew] : lineage(tx.state, crew)), ...subCrewsOf(tx.state, crew)]
    for (const { id } of family) tx.patch('crews', id, { archived })
    tx.log({ kind: 'crewArchived', crewId, archived })
  },
}

/** The new parent takes on the crew's members. A crew that leaves its parent starts a fund of its own. */
export const moveCrew: Command<{ crewId: Id; parentId: Id | null }> = {
  run(tx, { crewId, parentId }) {
    const crew = tx.get('crews', crewId)
    if (parentId) {
      const parent = tx.get('crews', parentId)
      if (lineage(tx.state, parent).includes(crew))
        refuse(`${crew.name} cannot be part of itself or of its own sub-crew.`)
      if (parent.archived && !crew.archived) refuse(`${parent.name} is archived. Bring it back first.`)
      mustFitUnder(tx, parentId, 2 + (maxBy(crewTree(tx.state, crew), (each) => each.depth)?.depth ?? -1))
    }
    tx.log({ kind: 'crewMoved', crewId, parentId })
    tx.patch('crews', crewId, { parentId, ownFund: crew.ownFund || parentId === null })
    enlist(
      tx,
      crewId,
      crew.members.filter((each) => each.left === null).map((each) => each.personId),
    )
  },
}

/** A fund that is given up hands its balance to the parent's, and keeps its history. */
export const setOwnFund: Command<{ crewId: Id; ownFund: boolean }> = {
  run(tx, { crewId, ownFund }) {
    const crew = tx.get('crews', crewId)
    const parent = parentOf(tx.state, crew) ?? refuse('Only a sub-crew can draw on another crew’s fund.')
    const { balance } = fundOf(tx.state, crewId)
    if (crew.ownFund && !ownFund && balance !== 0) postTransfer(tx, crewId, parent.id, balance)
    tx.patch('crews', crewId, { ownFund })
    tx.log({ kind: 'crewFundChanged', crewId, ownFund })
  },
}

/** The copy has people of its own, starts unhurt, and stands outside any parent. */
export const duplicateCrew: Command<{ crewId: Id }, Id> = {
  run(tx, { crewId }) {
    const crew = tx.get('crews', crewId)
    const copies = new Map<Id, Id>()
    const origins = new Map<Id, Id>()
    for (const person of rosterOf(tx.state, crew)) {
      // Rows that are shown as one are so in the copy too, but never together with the original's.
      const origin = person.splitFrom ?? person.id
      const splitFrom = origins.get(origin) ?? null
      const { id } = tx.put('people', { ...person, id: tx.newId(), splitFrom, ...UNHURT })
      origins.set(origin, splitFrom ?? id)
      copies.set(person.id, id)
    }

    const name = copyName(crew.name)
    const secrecy = { ...secrecyOf(crew), visibility: crewVisibility(tx.state, crew) }
    const { notes, styleId, styleLapsed, adHoc, motivator, fearless, role, keepsBooks, dr } = crew
    const kept = { ...secrecy, notes, styleId, styleLapsed, adHoc, motivator, fearless, role, keepsBooks, dr }
    const { id } = tx.put('crews', { ...blankCrew(tx.newId(), name), ...kept })
    tx.log({ kind: 'crewCopied', crewId: id, fromId: crewId })
    enlist(tx, id, [...copies.values()])
    for (const cascade of tx.registry.cascades) cascade.crewCopied?.(tx, crewId, id, copies)
    return id
  },
}

/** Those who have served in no other crew. */
export function exclusiveMembers(state: State, crewId: Id): Id[] {
  const own = new Set(state.crews.get(crewId)?.members.map((each) => each.personId))
  for (const other of state.crews.values())
    if (other.id !== crewId) for (const { personId } of other.members) own.delete(personId)
  return [...own]
}

/** Sub-crews move up a level, and people who serve elsewhere stay. */
export const deleteCrew: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    const { parentId } = tx.get('crews', crewId)
    tx.log({ kind: 'crewDeleted', crewId })
    const people = exclusiveMembers(tx.state, crewId)
    for (const child of [...tx.state.crews.values()].filter((each) => each.parentId === crewId))
      tx.patch('crews', child.id, { parentId, ownFund: child.ownFund || parentId === null })
    tx.softDelete('crews', crewId)
    tx.softDelete('people', people)
  },
}
