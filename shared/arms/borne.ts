import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import type { Person } from '../crews/personSchema'
import { type AlikeRows, groupAlike, rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import { gearOf } from '../gear/licenses'
import type { Gear } from '../gear/schema'
import { levelIn } from '../crews/skills'
import type { Attack } from './schema'

/** What an attack belongs to: rows that are shown as one, or an item of gear. */
export interface Bearer {
  collection: 'people' | 'gear'
  ids: readonly Id[]
}

export interface BorneAttack {
  attack: Attack
  bearer: Bearer
  /** Its place in the bearer's list. */
  index: number
  name: string
  /** How many it arms. */
  heads: number
  /** Null for gear, which anyone can take up. */
  person: Person | null
}

export const attacksOfRow = ({ person, ids }: AlikeRows): BorneAttack[] =>
  person.attacks.map((attack, index) => ({
    attack,
    index,
    bearer: { collection: 'people', ids },
    name: person.name,
    heads: person.count,
    person,
  }))

export const attacksOfGear = ({ id, name, quantity, attacks }: Gear): BorneAttack[] =>
  attacks.map((attack, index) => ({
    attack,
    index,
    bearer: { collection: 'gear', ids: [id] },
    name,
    heads: quantity,
    person: null,
  }))

/** Every attack of a crew: its members' in roster order, and then its gear's. */
export function attacksOfCrew(state: State, crew: Crew): BorneAttack[] {
  const own = groupAlike(rosterOf(state, crew).filter((person) => person.attacks.length > 0)).flatMap(
    attacksOfRow,
  )
  return [...own, ...gearOf(state, crew.id).flatMap(attacksOfGear)]
}

/** The attack's own figure, or else its bearer's skill. Null when it has neither. */
export const listedLevel = (attack: Attack, person: Pick<Person, 'skills'> | null): number | null =>
  attack.level ?? (person && levelIn(person.skills, attack.skill))
