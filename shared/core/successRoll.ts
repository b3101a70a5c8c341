import type { DiceRequest } from './dice'

export const THREE_DICE: DiceRequest = { count: 3, sides: 6 }

export const OUTCOMES = ['criticalSuccess', 'success', 'failure', 'criticalFailure'] as const
export type Outcome = (typeof OUTCOMES)[number]

export interface Verdict {
  outcome: Outcome
  /** How far the roll succeeded or failed by. Never negative, and a failure is by at least 1. */
  margin: number
}

const HIGHEST_SUCCESS = 16
export const HIGHEST_FRIGHT_SUCCESS = 13

export const succeeded = ({ outcome }: Pick<Verdict, 'outcome'>): boolean =>
  outcome === 'success' || outcome === 'criticalSuccess'

function outcomeOf(target: number, total: number, fright: boolean): Outcome {
  if (total <= 4 || (total <= 6 && target >= total + 10)) return 'criticalSuccess'
  if (total === 18 || (total === 17 && target <= 15) || total >= target + 10) return 'criticalFailure'
  return total <= Math.min(target, fright ? HIGHEST_FRIGHT_SUCCESS : HIGHEST_SUCCESS) ? 'success' : 'failure'
}

/** Reads a 3d6 total against its target. On a Fright Check, 14 or more always fails. */
export function judge(target: number, total: number, fright: boolean = false): Verdict {
  const outcome = outcomeOf(target, total, fright)
  if (succeeded({ outcome })) return { outcome, margin: Math.max(0, target - total) }
  const limit = fright ? Math.min(target, HIGHEST_FRIGHT_SUCCESS) : target
  return { outcome, margin: Math.max(1, total - limit) }
}

/** How many of the 216 throws give each total from 3 to 18. */
const WAYS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]
export const THROWS = 216

/** How many of the 216 throws end in each outcome. */
export function oddsOf(target: number, fright: boolean = false): Record<Outcome, number> {
  const odds = { criticalSuccess: 0, success: 0, failure: 0, criticalFailure: 0 }
  WAYS.forEach((ways, index) => (odds[outcomeOf(target, index + 3, fright)] += ways))
  return odds
}

/** The exact chance of success, from 0 to 1. */
export function chanceOf(target: number, fright: boolean = false): number {
  const odds = oddsOf(target, fright)
  return (odds.criticalSuccess + odds.success) / THROWS
}
