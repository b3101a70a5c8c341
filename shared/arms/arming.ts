import type { HouseRules } from '../campaign/houseRulesSchema'
import { groupBy, sum } from '../core/lists'
import type { Person } from '../crews/personSchema'
import type { Gear } from '../gear/schema'
import { averageDamage } from './damage'
import type { Attack } from './schema'
import { damageOf, levelWith, weaponKey } from './weapons'

interface Wielded {
  attack: Attack
  level: number
  average: number
}

/** Some heads of a row, and what they attack with. Null for those who have no weapon. */
export interface Armed {
  person: Person
  heads: number
  wielded: Wielded | null
}

/** Positive when `a` is the better: any weapon before none, then the higher skill, then the higher damage. */
const compare = (a: Wielded | null, b: Wielded | null): number =>
  a && b ? a.level - b.level || a.average - b.average : Number(a !== null) - Number(b !== null)

export function bestOf(rules: HouseRules, person: Person, attacks: readonly Attack[]): Wielded | null {
  const all = attacks.map((attack) => ({
    attack,
    level: levelWith(rules, person, attack),
    average: averageDamage(damageOf(attack), person.st),
  }))
  return all.sort((a, b) => compare(b, a))[0] ?? null
}

/** Hands one kind of gear to those whom it helps: its owner, then the unarmed, then the most skilled with it. */
function handOut(rules: HouseRules, holders: readonly Armed[], gear: Gear): Armed[] {
  const offers = holders
    .map((holder) => ({ holder, wielded: bestOf(rules, holder.person, gear.attacks) }))
    .filter(({ holder, wielded }) => compare(wielded, holder.wielded) > 0)
  const claim = ({ person, wielded }: Armed): number => (person.id === gear.ownerId ? 2 : wielded ? 0 : 1)
  offers.sort((a, b) => claim(b.holder) - claim(a.holder) || compare(b.wielded, a.wielded))

  let left = gear.quantity
  const handed = new Map<Armed, Armed[]>()
  for (const { holder, wielded } of offers) {
    const heads = Math.min(left, holder.heads)
    left -= heads
    handed.set(holder, [
      { ...holder, heads, wielded },
      { ...holder, heads: holder.heads - heads },
    ])
  }
  return holders.flatMap((holder) => handed.get(holder) ?? holder).filter(({ heads }) => heads > 0)
}

/** Gives each head their best of the attacks that are `wanted`. Gear arms as many heads as its quantity. */
export function arm(
  rules: HouseRules,
  people: readonly Person[],
  armory: readonly Gear[],
  wanted: (attack: Attack) => boolean,
): Armed[] {
  const own = people.map((person) => ({
    person,
    heads: person.count,
    wielded: bestOf(rules, person, person.attacks.filter(wanted)),
  }))
  return armory.reduce<Armed[]>(
    (holders, gear) => handOut(rules, holders, { ...gear, attacks: gear.attacks.filter(wanted) }),
    own,
  )
}

/** The weapon that most of them use. A tie goes to the highest average damage at this ST. */
export function commonestWeapon(armed: readonly Armed[], st: number): Attack | undefined {
  const users = armed.flatMap(({ heads, wielded }) => (wielded ? [{ heads, attack: wielded.attack }] : []))
  const tallies = [...groupBy(users, ({ attack }) => weaponKey(attack)).values()].map((same) => {
    const { attack } = same[0] as (typeof users)[number]
    return { attack, heads: sum(same, ({ heads }) => heads), average: averageDamage(damageOf(attack), st) }
  })
  return tallies.sort((a, b) => b.heads - a.heads || b.average - a.average)[0]?.attack
}
