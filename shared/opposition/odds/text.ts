import { numberText } from '../../core/text/format'
import type { Spread } from './estimate'

/** In whole points, since the margin is wider than one. What happened even once is never rounded away. */
export function percentText(chance: number): string {
  const points = Math.round(chance * 100)
  if (points === 0 && chance > 0) return '<1%'
  return points === 100 && chance < 1 ? '>99%' : `${points}%`
}

export const marginText = (margin: number): string => `± ${Math.max(1, Math.round(margin * 100))}`

/** Follows the likely figure. Empty when it hardly varies. */
export const rangeText = ({ low, high }: Spread): string =>
  low === high ? '' : ` (${numberText(low)} to ${numberText(high)})`
