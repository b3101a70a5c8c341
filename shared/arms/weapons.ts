import type { HouseRules } from '../campaign/houseRulesSchema'
import type { State } from '../campaign/state'
import { byAge, nameKey } from '../core/lists'
import { lineage } from '../crews/family'
import { ownScore, penaltyOf } from '../crews/member'
import type { Person } from '../crews/personSchema'
import type { Crew } from '../crews/schema'
import type { Gear } from '../gear/schema'
import { attackOf } from './blank'
import { listedLevel } from './borne'
import { type Damage, parseDamage } from './damage'
import type { Attack } from './schema'

export const UNARMED = attackOf({ name: 'Unarmed', kind: 'melee', damage: 'thr', damageType: 'cr' })

/** Records are never changed in place, and playing out a fight's odds asks about one attack many thousand times. */
function remembered<Value>(make: (attack: Attack) => Value): (attack: Attack) => Value {
  const made = new WeakMap<Attack, Value>()
  return (attack) => made.get(attack) ?? (made.set(attack, make(attack)).get(attack) as Value)
}

/** The same for one weapon in different hands. */
export const weaponKey = remembered(({ name, kind, damage, divisor }) =>
  [kind, damage, divisor, nameKey(name)].join(' '),
)

/** The schema lets only readable damage be stored. */
export const damageOf = remembered(({ damage }) => parseDamage(damage) as Damage)

/** What this member rolls against with it, as they stand now. */
export function levelWith(rules: HouseRules, person: Person, attack: Attack): number {
  const trained = listedLevel(attack, person)
  if (trained !== null) return trained - penaltyOf(rules, person)
  return ownScore(rules, person, 'dx') - (attack.skill ? rules.unskilledPenalty : 0)
}

/** The gear with attacks that a crew can draw on: its own, and that of the crews it is part of. */
export function armoryOf(state: State, crew: Crew): Gear[] {
  const owners = new Set(lineage(state, crew).map(({ id }) => id))
  return byAge(
    [...state.gear.values()].filter(({ crewId, attacks }) => attacks.length > 0 && owners.has(crewId)),
  )
}

/** The part of its armory that belongs to the crews above it. */
export const lentTo = (state: State, crew: Crew): Gear[] =>
  armoryOf(state, crew).filter(({ crewId }) => crewId !== crew.id)

/** Every weapon that one of these people could use, once each, ending with bare hands. */
export function weaponsAmong(people: readonly Person[], armory: readonly Gear[]): Attack[] {
  const all = [...[...people, ...armory].flatMap(({ attacks }) => attacks), UNARMED]
  return [...new Map(all.map((attack) => [weaponKey(attack), attack])).values()]
}
