import type { DiceRequest } from '../dice'
import type { Roll } from '../rollSchema'
import { numberText } from './format'

export function requestText({ count, sides, times = 1 }: DiceRequest): string {
  return `${count === 1 && sides !== 6 ? '' : count}d${sides}${times > 1 ? ` × ${numberText(times)}` : ''}`
}

/** "12 (3, 4, 5)", or "12" when there is no more to show. */
export const rollText = ({ total, faces }: Roll): string =>
  faces.length > 1 && faces.length <= 12 ? `${total} (${faces.join(', ')})` : numberText(total)
