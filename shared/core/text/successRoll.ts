import { chanceOf, type Outcome, type Verdict } from '../successRoll'
import type { SuccessRoll } from '../successRollSchema'
import { rollText } from './dice'
import { chanceText, numberText } from './format'

export const OUTCOME_LABELS: Record<Outcome, string> = {
  criticalSuccess: 'Critical success',
  success: 'Success',
  failure: 'Failure',
  criticalFailure: 'Critical failure',
}

/** "Failure by 2". */
export const verdictText = ({ outcome, margin }: Verdict): string =>
  `${OUTCOME_LABELS[outcome]} by ${numberText(margin)}`

/** The dice, the target and the verdict, for use inside a sentence. */
export const successRollText = (result: SuccessRoll): string =>
  `${rollText(result.roll)} against ${numberText(result.target)}, ${verdictText(result).toLowerCase()}`

/** "74.1%". */
export const successChanceText = (target: number, fright: boolean = false): string =>
  chanceText(chanceOf(target, fright))
