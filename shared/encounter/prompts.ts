import type { State } from '../campaign/state'
import type { DiceRequest } from '../core/dice'
import type { Id } from '../core/fields'
import { THREE_DICE } from '../core/successRoll'
import { type Derived, plus } from '../core/terms'
import { halvedIfCrippled } from '../crews/collective'
import { type CrewCondition, isTogether } from '../crews/condition'
import type { Person } from '../crews/personSchema'
import { stressThreshold } from '../crews/thresholds'
import type { Technique } from '../experience/schema'
import { canDodge, canLand } from './attacks/defense'
import { isPast, multiplesBelowZero } from './injury'
import { INJURY_LINES, OWED_BY_EACH, OWED_CHECKS, type OwedByEach, type OwedCheck } from './kinds'
import { requestFor, rollsOwedByEach } from './ownRolls'
import { chosenTechniques } from './rollPlan'
import type { RollSetup } from './rollSetup'
import { attributeFor, resistance, withModifiers } from './rollTarget'
import type { Owed } from './schema'

export const EXTRA_DAMAGE: DiceRequest = { count: 1, sides: 6 }

export const nextOwed = (state: State, crewId: Id): Owed | undefined =>
  state.prompts.get(crewId)?.queue[0]?.owed

export const isOwedCheck = (kind: string): kind is OwedCheck => OWED_CHECKS.some((each) => each === kind)
export const isOwedByEach = (kind: string): kind is OwedByEach => OWED_BY_EACH.some((each) => each === kind)

export interface OwedRoll {
  kind: 'ht' | 'fright'
  target: Derived
  techniques: Technique[]
}

/** The injury table's own rolls are never halved. */
export function owedRoll(
  condition: CrewCondition,
  check: OwedCheck,
  choices: Pick<RollSetup, 'modifiers' | 'techniqueIds'> = {},
): OwedRoll {
  const kind = check === 'collapse' || check === 'dissolve' ? 'ht' : 'fright'
  const techniques = chosenTechniques(condition, { ...choices, kind })
  let score = resistance(condition, condition.inAction, attributeFor(kind), techniques)
  if (check === 'openingFright') score = halvedIfCrippled(condition, score)
  if (check === 'collapse') score = plus(score, { kind: 'belowZero', value: -multiplesBelowZero(condition) })
  return { kind, techniques, target: withModifiers(score, techniques, choices.modifiers) }
}

/** Null for what is settled by a choice. */
export function diceOwed(condition: CrewCondition, owed: Owed): DiceRequest | null {
  const { kind } = owed
  if (kind === 'damage') return { count: owed.blow.dice, sides: 6 }
  if (kind === 'dodge' || isOwedCheck(kind)) return THREE_DICE
  if (isOwedByEach(kind)) return requestFor(rollsOwedByEach(condition, kind))
  return kind === 'extraDamage' ? EXTRA_DAMAGE : null
}

/** The roll that each line of the injury table calls for. Destruction calls for none. */
export const LINE_ROLLS = {
  half: 'woundFright',
  third: 'routFright',
  zero: 'collapse',
  dissolving: 'dissolve',
  death: 'survival',
} as const

/** Whether the crew is back above the line that called for it. */
function hasRecovered(condition: CrewCondition, owed: Owed): boolean {
  const { kind } = owed
  const { sp, crew } = condition
  if (kind === 'line') return !isPast(condition, owed.line)
  if (kind === 'breakdown' || kind === 'panic') return sp.left > 0
  if (kind === 'selfControl') return sp.left > stressThreshold(sp.max.value)
  // Healing alone does not bring a dead crew back.
  if (kind === 'survival') return crew.status !== 'dead'
  return INJURY_LINES.some(
    (line) => line !== 'destruction' && LINE_ROLLS[line] === kind && !isPast(condition, line),
  )
}

/** Whether events have overtaken it: there is nobody left to roll, or nothing left to lose. */
export function isMoot(condition: CrewCondition, owed: Owed): boolean {
  const { kind } = owed
  if (hasRecovered(condition, owed)) return true
  if (kind === 'survival' && isPast(condition, 'destruction')) return true
  if (isOwedCheck(kind)) return !isTogether(condition) || condition.inAction.length === 0
  if (isOwedByEach(kind)) return rollsOwedByEach(condition, kind).length === 0
  if (kind === 'dodge') return !canDodge(condition, owed.blow)
  if (kind === 'damage') return !canLand(condition, owed.blow)
  if (kind === 'flee') return condition.crew.status !== 'active'
  if (kind === 'share') return condition.roster.length === 0
  return kind === 'victims' && victimsOf(condition, owed.personIds).length === 0
}

/** Those named who are still in action. */
export function victimsOf({ inAction }: CrewCondition, personIds: readonly Id[]): Person[] {
  const named = new Set(personIds)
  return inAction.filter(({ id }) => named.has(id))
}

/** Why the crew cannot split into individuals, or null if it can. */
export function barToSplitting(condition: CrewCondition): string | null {
  if (!isTogether(condition) || condition.roster.length === 0) return 'The crew has already broken up.'
  if (!isPast(condition, 'zero')) return 'A crew can split up only at 0 HP or less.'
  return isPast(condition, 'death') ? 'It is too late to split up: the crew is past saving.' : null
}
