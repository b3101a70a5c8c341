import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import type { MemberState } from '../kinds'
import { maxHpOf } from '../member'
import type { Person } from '../personSchema'
import { hasMember, hasMembers, headsOf } from '../roster'
import { setHeadcount } from './headcount'
import { discharge, enlist, type PersonFields, pickHeads, recruit } from './rows'

/** Rows that a screen shows as one, and optionally only so many heads of them. */
export interface Selection {
  personIds: readonly Id[]
  heads?: number
}

function select(
  tx: Transaction,
  { personIds, heads }: Selection,
): { ids: Id[]; personId: Id; heads: number } {
  const ids = pickHeads(tx, personIds, heads)
  return { ids, personId: ids[0] as Id, heads: headsOf(ids.map((id) => tx.get('people', id))) }
}

export const addMember: Command<{ crewId: Id; fields: PersonFields & { name: string } }, Id> = {
  run(tx, { crewId, fields }) {
    const personId = recruit(tx, crewId, [fields])[0] as Id
    tx.log({ kind: 'memberJoined', crewId, personId, heads: fields.count ?? 1 })
    return personId
  },
}

export const joinCrew: Command<Selection & { crewId: Id }> = {
  run(tx, { crewId, ...selection }) {
    const crew = tx.get('crews', crewId)
    const personIds = selection.personIds.filter((id) => !hasMember(crew, id))
    if (personIds.length === 0) refuse(`They already serve in ${crew.name}.`)
    for (const { name, state } of personIds.map((id) => tx.get('people', id)))
      if (state === 'dead') refuse(`${name} is dead.`)
    const { ids, personId, heads } = select(tx, { ...selection, personIds })
    tx.log({ kind: 'memberJoined', crewId, personId, heads })
    enlist(tx, crewId, ids)
  },
}

export const leaveCrew: Command<Selection & { crewId: Id }> = {
  run(tx, { crewId, ...selection }) {
    const crew = tx.get('crews', crewId)
    if (!hasMembers(crew, selection.personIds)) refuse(`They do not serve in ${crew.name}.`)
    const { ids, personId, heads } = select(tx, selection)
    tx.log({ kind: 'memberLeft', crewId, personId, heads })
    discharge(tx, crewId, ids)
  },
}

export type MemberEdit = Omit<PersonFields, 'count' | 'state' | 'portraitId' | 'splitFrom' | 'source'>

const isFigure = (value: unknown): value is number | null => value === null || typeof value === 'number'

export const editMember: Command<Selection & { fields: MemberEdit }> = {
  run(tx, { fields, ...selection }) {
    const { ids, personId } = select(tx, selection)
    const before = tx.get('people', personId)
    for (const id of ids) tx.patch('people', id, fields)
    for (const [field, to] of Object.entries(fields)) {
      const from = before[field as keyof Person]
      if (from !== to)
        tx.log({
          kind: 'memberChanged',
          personId,
          field,
          ...(isFigure(from) && isFigure(to) && { from, to }),
        })
    }
  },
}

/** Null heals them fully. */
export const setHpLeft: Command<Selection & { left: number | null }> = {
  run(tx, { left, ...selection }) {
    const max = maxHpOf(tx.get('people', selection.personIds[0] as Id))
    if (left !== null && left > max) refuse(`HP left can be ${numberText(max)} at most.`)
    editMember.run(tx, { ...selection, fields: { injury: max - (left ?? max) } })
  },
}

export const setMemberState: Command<Selection & { state: MemberState }> = {
  run(tx, { state, ...selection }) {
    const { ids, personId, heads } = select(tx, selection)
    for (const id of ids) tx.patch('people', id, { state })
    tx.log({ kind: 'memberStateChanged', personId, state, heads })
  },
}

export interface RowEdit {
  personIds: readonly Id[]
  fields: MemberEdit & { count?: number }
}

/** A block of cells at once, as pasted from a spreadsheet. */
export const editRows: Command<{ crewId?: Id; edits: readonly RowEdit[] }> = {
  run(tx, { crewId, edits }) {
    for (const {
      personIds,
      fields: { count, ...fields },
    } of edits) {
      editMember.run(tx, { personIds, fields })
      if (count !== undefined && count !== headsOf(personIds.map((id) => tx.get('people', id))))
        setHeadcount.run(tx, { crewId, personIds, count })
    }
  },
}

/** Gives some heads a row and a name of their own, which never regroups with the rest. */
export const splitOff: Command<Required<Selection> & { name: string }, Id> = {
  run(tx, { name, ...selection }) {
    const { ids, personId, heads } = select(tx, selection)
    const origin = tx.newId()
    for (const id of ids) tx.patch('people', id, { name, splitFrom: origin })
    tx.log({ kind: 'memberSplit', personId, heads })
    return personId
  },
}

export const moveMember: Command<{ crewId: Id; personIds: readonly Id[]; beforeId: Id | null }> = {
  run(tx, { crewId, personIds, beforeId }) {
    const crew = tx.get('crews', crewId)
    const moved = crew.members.filter((each) => personIds.includes(each.personId))
    const others = crew.members.filter((each) => !personIds.includes(each.personId))
    const index = others.findIndex((each) => each.personId === beforeId)
    tx.put('crews', { ...crew, members: others.toSpliced(index < 0 ? others.length : index, 0, ...moved) })
    tx.log({ kind: 'crewChanged', crewId, field: 'members' })
  },
}

export const setPortrait: Command<{ personIds: readonly Id[]; image: string | null }> = {
  run(tx, { personIds, image }) {
    const { ids, personId } = select(tx, { personIds })
    const portraitId = image === null ? null : tx.put('pictures', { id: tx.newId(), image }).id
    for (const id of ids) tx.patch('people', id, { portraitId })
    tx.log({ kind: 'memberChanged', personId, field: 'portraitId' })
  },
}

export const deleteMember: Command<{ personIds: readonly Id[] }> = {
  run(tx, { personIds }) {
    const { ids, personId } = select(tx, { personIds })
    tx.log({ kind: 'memberDeleted', personId })
    tx.softDelete('people', ids)
  },
}
