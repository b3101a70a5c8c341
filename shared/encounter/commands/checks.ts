import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import { ACTIONS_PER_ROUND } from '../kinds'
import type { RollSetup } from '../rollSetup'

export const MOST_POINTS = 1_000_000

/** For inputs that feed a sum, where no record's schema would see the number as typed. */
export function mustBeWhole(label: string, value: number, min: number = 0, max: number = MOST_POINTS): void {
  if (!Number.isInteger(value) || value < min || value > max)
    refuse(`${label} must be a whole number from ${numberText(min)} to ${numberText(max)}.`)
}

export function mustBeSound({
  modifiers = [],
  taking = [],
  fp = 0,
  actions = 0,
}: Omit<RollSetup, 'kind'>): void {
  for (const modifier of modifiers) mustBeWhole('A modifier', modifier, -LIMITS.score, LIMITS.score)
  for (const { heads } of taking) mustBeWhole('The number taking part', heads, 0, LIMITS.headsInRow)
  mustBeWhole('The FP cost', fp)
  mustBeWhole('The number of actions', actions, 0, ACTIONS_PER_ROUND)
}
