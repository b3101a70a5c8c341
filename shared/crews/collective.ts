import { clamp, maxBy, sum } from '../core/lists'
import { type Derived, plus, startWith } from '../core/terms'
import type { CrewCondition } from './condition'
import type { Attribute } from './kinds'
import { isImpaired, moveOf, ownScore, speedOf } from './member'
import type { Person } from './personSchema'
import { headsOf } from './roster'
import { basicLift, type DamageDice, damageDice, type DamageKind } from './strength'

type People = readonly Person[]

const boosted = (condition: CrewCondition, attribute: Attribute, base: Derived): Derived =>
  plus(base, { kind: 'boost', value: condition.boosts[attribute] ?? 0 })

/** On a tie an impaired member leads, which frees a fit one to assist. */
export const leaderOf = (
  { rules }: CrewCondition,
  people: People,
  attribute: Attribute,
): Person | undefined =>
  maxBy(people, (person) => ownScore(rules, person, attribute) + (isImpaired(person) ? 0.5 : 0))

function ledBy(condition: CrewCondition, leader: Person | undefined, attribute: Attribute): Derived {
  const value = leader ? ownScore(condition.rules, leader, attribute) : 0
  return boosted(
    condition,
    attribute,
    startWith({ kind: 'highest', value, ...(leader && { id: leader.id }) }),
  )
}

export const highestScore = (condition: CrewCondition, people: People, attribute: Attribute): Derived =>
  ledBy(condition, leaderOf(condition, people, attribute), attribute)

export function averageScore(condition: CrewCondition, people: People, attribute: Attribute): Derived {
  const total = sum(people, (person) => ownScore(condition.rules, person, attribute) * person.count)
  const heads = headsOf(people)
  const terms: Derived['terms'] = [{ kind: 'average', value: total, times: heads }]
  return boosted(condition, attribute, { value: heads && Math.floor(total / heads), terms })
}

/** The heads besides the leader who give an assist bonus. */
export function assistantsOf(
  { rules }: CrewCondition,
  participants: People,
  leader: Person | undefined,
): number {
  const fit = participants.filter((person) => !isImpaired(person))
  const others = headsOf(fit) - Number(fit.some((person) => person.id === leader?.id))
  return Math.min(others, rules.assistantCap ?? Infinity)
}

export const assisted = (condition: CrewCondition, base: Derived, assistants: number): Derived =>
  plus(base, { kind: 'assist', value: condition.scale?.modifier ?? 0, times: assistants })

/** ST and IQ build on the best participant; DX and Will average all in action, and HT the participants. */
export function collectiveScore(
  condition: CrewCondition,
  participants: People,
  attribute: Attribute,
): Derived {
  if (attribute === 'ht') return averageScore(condition, participants, 'ht')
  if (attribute === 'dx' || attribute === 'will')
    return averageScore(condition, condition.inAction, attribute)
  const leader = leaderOf(condition, participants, attribute)
  return assisted(
    condition,
    ledBy(condition, leader, attribute),
    assistantsOf(condition, participants, leader),
  )
}

export function psionicAttack(
  condition: CrewCondition,
  participants: People,
  psion: Person | undefined,
): Derived {
  const size = condition.rules.psionicCap === 'halfScale' ? (condition.scale?.max ?? 0) : condition.heads
  const boosters = Math.min(assistantsOf(condition, participants, psion), Math.floor(size / 2))
  return assisted(condition, ledBy(condition, psion, 'will'), boosters)
}

export function collectiveLift(condition: CrewCondition, participants: People): Derived {
  const strongest = leaderOf(condition, participants, 'st')
  const st = ledBy(condition, strongest, 'st').value
  const all = assistantsOf(condition, participants, strongest)
  const beyondHalf = clamp(headsOf(participants) - Math.floor(condition.heads / 2), 0, all)
  const base: Derived = { value: basicLift(st), terms: [{ kind: 'lift', value: basicLift(st), times: st }] }
  return assisted(condition, base, condition.rules.liftAssistants === 'all' ? all : beyondHalf)
}

export interface CrewDamage extends DamageDice {
  multiplier: number
  /** The ST that the dice come from. */
  st: Derived
}

export function collectiveDamage(
  condition: CrewCondition,
  participants: People,
  kind: DamageKind,
): CrewDamage {
  const st = highestScore(condition, participants, 'st')
  return { ...damageDice(kind, st.value), multiplier: condition.scale?.modifier ?? 1, st }
}

export function basicSpeed({ inAction }: CrewCondition): Derived {
  const total = sum(inAction, (person) => speedOf(person) * person.count)
  const heads = headsOf(inAction)
  // Typed speeds such as 5.1 are inexact in binary, and the error must not drop Dodge by one.
  const value = heads && Number((total / heads).toFixed(9))
  return { value, terms: [{ kind: 'exactAverage', value: total, times: heads }] }
}

export function halvedIfCrippled(condition: CrewCondition, derived: Derived): Derived {
  if (!condition.crippled) return derived
  return {
    value: Math.ceil(derived.value / 2) + 0,
    terms: [...derived.terms, { kind: 'halved', value: derived.value }],
  }
}

export function crewMove(condition: CrewCondition): Derived {
  const walking = condition.inAction.filter((person) => !person.carried)
  const slowest = maxBy(walking, (person) => -moveOf(person))
  const term = slowest ? { value: moveOf(slowest), id: slowest.id } : { value: 0 }
  return halvedIfCrippled(condition, startWith({ kind: 'slowest', ...term }))
}

export function crewDodge(condition: CrewCondition): Derived {
  const speed: Derived = startWith({ kind: 'speed', value: Math.floor(basicSpeed(condition).value) })
  return halvedIfCrippled(condition, plus(speed, { kind: 'dodge', value: 3 }))
}
