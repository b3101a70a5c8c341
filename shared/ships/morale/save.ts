import type { State } from '../../campaign/state'
import { maxBy } from '../../core/lists'
import { type Derived, plus, startWith, type Term } from '../../core/terms'
import type { Aura, SaveTermKind } from '../kinds'
import type { MoraleRules } from '../moraleRulesSchema'
import { willBonusOf } from './aboard'
import { FEAR_PENALTY } from './fear'
import type { Hands } from './hands'
import { tenthsLost } from './hull'
import { givesUp, type Situation, situationOf, withCaptainDown } from './situation'
import { type Trigger, triggerDc } from './triggers'

export const AURA_BONUS: Record<Aura, number> = { chaplain: 1, officer: 2, resilience: 2 }

export type SaveModifier = Derived<SaveTermKind>

function auraTerms({ auras, rules }: Situation): Term<SaveTermKind>[] {
  const terms = auras.map((aura) => ({ kind: aura, value: AURA_BONUS[aura] }))
  const highest = maxBy(terms, (term) => term.value)
  return rules.auras === 'highest' && highest ? [highest] : terms
}

/** What these heads add to a d20. */
export function saveModifier(situation: Situation, { person, fear }: Hands): SaveModifier {
  const terms: Term<SaveTermKind>[] = [
    ...auraTerms(situation),
    { kind: 'hull', value: -tenthsLost(situation.ship) },
    ...(fear ? [{ kind: fear.kind, value: FEAR_PENALTY[fear.kind] }] : []),
  ]
  return terms.reduce(plus, startWith<SaveTermKind>({ kind: 'will', value: willBonusOf(person) }))
}

/** Null with nobody able to command. */
export const commandModifier = (situation: Situation): SaveModifier | null =>
  situation.commander && saveModifier(situation, situation.commander)

/** A save succeeds at a margin of 0 or more. */
export function marginOf(
  rules: Pick<MoraleRules, 'naturals'>,
  face: number,
  modifier: number,
  dc: number,
): number {
  const margin = face + modifier - dc
  if (rules.naturals && face === 20) return Math.max(margin, 0)
  if (rules.naturals && face === 1) return Math.min(margin, -1)
  return margin
}

const FACES = Array.from({ length: 20 }, (_, index) => index + 1)

export const chanceAt = (rules: Pick<MoraleRules, 'naturals'>, modifier: number, dc: number): number =>
  FACES.filter((face) => marginOf(rules, face, modifier, dc) >= 0).length / FACES.length

export interface Odds {
  dc: number
  /** The lowest face that succeeds, if any does. */
  needs: number | null
  chance: number
}

export function oddsAt(situation: Situation, dc: number): Odds {
  const modifier = commandModifier(situation)
  const passing = FACES.filter((face) => modifier && marginOf(situation.rules, face, modifier.value, dc) >= 0)
  return { dc, needs: passing[0] ?? null, chance: passing.length / FACES.length }
}

/** The chance of passing a trigger if it came now, with whoever would then be rolling. */
export function triggerOdds(state: State, situation: Situation, trigger: Trigger): Odds {
  const dc = triggerDc(situation.rules, trigger.row)
  if (trigger.settledAtRoundEnd && givesUp(situation)) return { dc, needs: null, chance: 0 }
  return oddsAt(
    trigger.dropsCaptain ? situationOf(state, situation.ship, withCaptainDown(situation)) : situation,
    dc,
  )
}
