import type { HouseRules } from '../campaign/houseRulesSchema'
import type { Id } from '../core/fields'
import type { Attribute } from './kinds'
import { ownScore } from './member'
import type { Person } from './personSchema'

/** So many heads of one row. */
export interface Heads {
  personId: Id
  heads: number
}

export const asHeads = (people: readonly Person[]): Heads[] =>
  people.map(({ id, count }) => ({ personId: id, heads: count }))

/** The first so many heads, the last row cut short if need be. */
export function firstHeads(people: readonly Person[], heads: number): Person[] {
  let wanted = heads
  return people.flatMap((person) => {
    const count = Math.min(wanted, person.count)
    wanted -= count
    return count > 0 ? [{ ...person, count }] : []
  })
}

/** Who suffers from a failed roll: lowest score first, ties in roster order. */
export const lowestHeads = (
  rules: HouseRules,
  people: readonly Person[],
  attribute: Attribute,
  heads: number,
): Person[] =>
  firstHeads(
    people.toSorted((a, b) => ownScore(rules, a, attribute) - ownScore(rules, b, attribute)),
    heads,
  )

/** Those of `people` who were picked, in their own order. */
export function pickedFrom(people: readonly Person[], picks: readonly Heads[]): Person[] {
  const wanted = new Map(picks.map(({ personId, heads }) => [personId, heads]))
  return people.flatMap((person) => firstHeads([person], wanted.get(person.id) ?? 0))
}
