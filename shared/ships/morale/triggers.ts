import { refuse } from '../../core/refusal'
import type { Penalty } from '../battleSchema'
import type { MoraleRules } from '../moraleRulesSchema'

type NewFear = 'shaken' | 'frightened'

/** What follows from one way that a save can turn out. */
export interface Result {
  penalty?: Omit<Penalty, 'row'>
  fear?: { kind: NewFear; atHalfHull?: NewFear; who: 'crew' | 'chain' }
  /** Each of the crew saves against this fear. */
  crewSaves?: NewFear
  nonLethal?: true
  cascade?: 'now' | 'nextRound'
  surrenderCheck?: true
}

export interface Trigger {
  /** Its face on the d12. */
  row: number
  /** The percentage of hull at which it fires by itself. */
  hullLine?: number
  repeats?: true
  settledAtRoundEnd?: true
  dropsCaptain?: true
  failure: Result
  /** On top of `failure`, when the save fails by `WIDE_MARGIN` or more. */
  badFailure?: Result
  /** When the save succeeds by less than `WIDE_MARGIN`. */
  narrowSuccess?: Result
}

const WIDE_MARGIN = 5
export const REPEAT_ROUNDS = 3
export const HALF_HULL = 50
export const DERELICT_HULL = 10
export const SUSTAINED_ROW = 5
export const WRECK_ROW = 9
export const CAPTAIN_ROW = 10
export const BOARDED_ROW = 11
export const DERELICT_ROW = 12

const checks = (value: number, span: Penalty['span'], gunneryOnly: boolean = false): Result => ({
  penalty: { value, span, gunneryOnly },
})
const frightened: Result = { fear: { kind: 'frightened', who: 'crew' } }
const surrender: Result = { surrenderCheck: true }

export const TRIGGERS: readonly Trigger[] = [
  { row: 1, failure: checks(-1, 'nextRound') },
  { row: 2, failure: { fear: { kind: 'shaken', atHalfHull: 'frightened', who: 'crew' } } },
  { row: 3, failure: { ...frightened, cascade: 'nextRound' } },
  { row: 4, failure: { crewSaves: 'shaken' } },
  { row: SUSTAINED_ROW, hullLine: HALF_HULL, repeats: true, failure: checks(-1, 'untilPassed') },
  { row: 6, failure: checks(-1, 'thisRound', true) },
  { row: 7, failure: { nonLethal: true, cascade: 'now' } },
  { row: 8, hullLine: 25, failure: checks(-2, 'nextRound'), badFailure: surrender },
  { row: WRECK_ROW, narrowSuccess: frightened, failure: frightened, badFailure: surrender },
  {
    row: CAPTAIN_ROW,
    dropsCaptain: true,
    failure: { fear: { kind: 'shaken', who: 'chain' }, ...checks(-2, 'untilCaptainBack') },
  },
  { row: BOARDED_ROW, narrowSuccess: { crewSaves: 'frightened' }, failure: surrender },
  { row: DERELICT_ROW, hullLine: DERELICT_HULL, settledAtRoundEnd: true, failure: surrender },
]

const noSuchRow = (): never => refuse('Pick a trigger from 1 to 12.')

export const triggerAt = (row: number): Trigger => TRIGGERS[row - 1] ?? noSuchRow()

export const triggerDc = (rules: MoraleRules, row: number): number => rules.triggerDcs[row - 1] ?? noSuchRow()

export function resultAt({ failure, badFailure, narrowSuccess }: Trigger, margin: number): Result {
  if (margin >= WIDE_MARGIN) return {}
  if (margin >= 0) return narrowSuccess ?? {}
  return margin > -WIDE_MARGIN ? failure : { ...failure, ...badFailure }
}
