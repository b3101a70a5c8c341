import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { groupBy, sum } from '../core/lists'
import { byRole } from './family'
import type { Person } from './personSchema'
import type { Crew, Membership } from './schema'

/** Every rule counts heads, not rows. To count only some of a row, pass `{ ...person, count }`. */
export const headsOf = (people: readonly Person[]): number => sum(people, (person) => person.count)

const isServing = (membership: Membership, person: Person): boolean =>
  membership.left === null && person.state !== 'dead'

/** The living members who have not left, in roster order. */
export function rosterOf(state: State, crew: Crew): Person[] {
  const roster: Person[] = []
  for (const membership of crew.members) {
    const person = state.people.get(membership.personId)
    if (person && isServing(membership, person)) roster.push(person)
  }
  return roster
}

export interface FormerMember extends Membership {
  person: Person
}

export function formerMembersOf(state: State, crew: Crew): FormerMember[] {
  return crew.members.flatMap((membership) => {
    const person = state.people.get(membership.personId)
    return person && !isServing(membership, person) ? [{ ...membership, person }] : []
  })
}

export const hasMember = (crew: Crew, personId: Id): boolean =>
  crew.members.some((each) => each.personId === personId && each.left === null)

export function hasMembers(crew: Crew, personIds: readonly Id[]): boolean {
  const serving = new Set(crew.members.filter((each) => each.left === null).map((each) => each.personId))
  return personIds.every((id) => serving.has(id))
}

export const crewsOf = (state: State, personId: Id): Crew[] =>
  byRole([...state.crews.values()].filter((crew) => hasMember(crew, personId)))

/** Rows shown as one. `person` is the first of them, with the count of all. */
export interface AlikeRows {
  person: Person
  ids: Id[]
}

/** An unchanged person gives the same object, so that a table need not redraw their row. */
const alone = new WeakMap<Person, AlikeRows>()

/** Regroups rows that were split from one another and are alike again. `extra` tells more of them apart. */
export function groupAlike(people: readonly Person[], extra?: (person: Person) => unknown): AlikeRows[] {
  const origins = new Set(people.map((person) => person.splitFrom))
  const keyOf = (person: Person): string => {
    if (person.splitFrom === null && !origins.has(person.id)) return person.id
    return JSON.stringify([
      {
        ...person,
        id: person.splitFrom ?? person.id,
        splitFrom: 0,
        count: 0,
        formerNames: undefined,
        coverName: undefined,
      },
      extra?.(person),
    ])
  }
  return [...groupBy(people, keyOf).values()].map((rows) => {
    const first = rows[0] as Person
    if (rows.length > 1) return { person: { ...first, count: headsOf(rows) }, ids: rows.map((row) => row.id) }
    if (!alone.has(first)) alone.set(first, { person: first, ids: [first.id] })
    return alone.get(first) as AlikeRows
  })
}
