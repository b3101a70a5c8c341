import type { HouseRules, Scale } from '../campaign/houseRulesSchema'
import type { State } from '../campaign/state'
import { sum } from '../core/lists'
import { type Derived, plus, startWith } from '../core/terms'
import type { Experience } from '../experience/schema'
import { experienceOf } from '../experience/xp'
import { isInAction, willOf } from './member'
import type { Person } from './personSchema'
import { headsOf, rosterOf } from './roster'
import { scaleFor, stepDown } from './scale'
import type { Crew } from './schema'
import { isPastLine } from './thresholds'

export type TrackName = 'hp' | 'fp' | 'sp'

export interface Track {
  max: Derived
  left: number
}

/** A crew as it stands: what every collective score and roll starts from. */
export interface CrewCondition extends Record<TrackName, Track> {
  crew: Crew
  rules: HouseRules
  boosts: Experience['boosts']
  techniques: Experience['techniques']
  roster: Person[]
  inAction: Person[]
  /** The roster's size, as it was when the encounter began if one is running. */
  heads: number
  baseScale: Scale | null
  /** Null when teamwork is broken, or when this is not a crew. */
  scale: Scale | null
  /** Half of the roster or fewer are in action. */
  depleted: boolean
  /** HP is under half. */
  wounded: boolean
  /** HP is under a third: Move, defenses and ability rolls are halved, until the crew breaks up. */
  crippled: boolean
}

/** Dissolved and dead crews make no more rolls as one. */
export const isTogether = ({ crew }: Pick<CrewCondition, 'crew'>): boolean =>
  crew.status === 'active' || crew.status === 'fleeing'

type Muster = NonNullable<Crew['muster']>

/** What the maximums rest on. Passing impairment does not lower them. */
export function musterOf(roster: readonly Person[]): Muster {
  const heads = headsOf(roster)
  const average = (scoreOf: (person: Person) => number): number =>
    heads && Math.floor(sum(roster, (person) => scoreOf(person) * person.count) / heads)
  return { heads, ht: average((person) => person.ht), will: average(willOf) }
}

function maximums(
  rules: HouseRules,
  muster: Muster,
  scale: Scale | null,
  boosts: Experience['boosts'],
): Record<TrackName, Derived> {
  const boosted = (derived: Derived, value: number = 0): Derived => plus(derived, { kind: 'boost', value })
  const ht = boosted(startWith({ kind: 'rosterHt', value: muster.ht }), boosts.ht)
  const will = boosted(startWith({ kind: 'rosterWill', value: muster.will }), boosts.will)
  const hp: Derived = scale
    ? { value: ht.value * scale.modifier, terms: [...ht.terms, { kind: 'scale', value: scale.modifier }] }
    : ht
  const { maxStress } = rules
  const sp: Derived =
    typeof maxStress === 'number' ? startWith({ kind: 'fixed', value: maxStress }) : { ht, will }[maxStress]
  return { hp: boosted(hp, boosts.hp), fp: boosted(ht, boosts.fp), sp: boosted(sp, boosts.sp) }
}

export function conditionOf(state: State, crew: Crew): CrewCondition {
  const { rules } = state.campaign
  const { boosts, techniques } = experienceOf(state, crew.id)
  const roster = rosterOf(state, crew)
  const inAction = roster.filter(isInAction)
  const muster = crew.muster ?? musterOf(roster)
  const baseScale = scaleFor(rules, muster.heads)
  const max = maximums(rules, muster, baseScale, boosts)

  const hp = max.hp.value - crew.lost.hp
  const depleted = muster.heads > 0 && headsOf(inAction) * 2 <= muster.heads
  const wounded = isPastLine(max.hp.value, hp, 'half')
  return {
    crew,
    rules,
    boosts,
    techniques,
    roster,
    inAction,
    heads: muster.heads,
    baseScale,
    scale: stepDown(rules, baseScale, Number(depleted) + Number(wounded)),
    depleted,
    wounded,
    crippled: isTogether({ crew }) && isPastLine(max.hp.value, hp, 'third'),
    hp: { max: max.hp, left: hp },
    fp: { max: max.fp, left: Math.max(0, max.fp.value - crew.lost.fp) },
    sp: { max: max.sp, left: Math.max(0, max.sp.value - crew.lost.sp) },
  }
}
