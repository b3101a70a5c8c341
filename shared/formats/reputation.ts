import { nameKey } from '../core/lists'
import { refuse } from '../core/refusal'
import { REPUTATIONS } from '../standing/reputation'
import { regardText, reputationText } from '../standing/text'
import { parseInteger } from './number'

/** Reads a cell of the grid: a number, or its label, or both as the grid shows them. Empty is not met. */
export function parseReputation(text: string): number | null {
  const key = nameKey(text)
  if (key === '' || key === nameKey(regardText(null))) return null
  const labeled = REPUTATIONS.find((each) =>
    [regardText(each), reputationText(each)].map(nameKey).includes(key),
  )
  const value = labeled ?? (/\p{L}/u.test(text) ? NaN : parseInteger(text))
  return REPUTATIONS.includes(value)
    ? value
    : refuse('Reputation must be a whole number from −5 to +5, or empty for not met.')
}
