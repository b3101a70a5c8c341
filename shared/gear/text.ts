import type { Words } from '../campaign/words'
import { countText } from '../core/text/format'
import type { License } from './schema'

export function feeText({ feeCents, termMonths, renews }: License, { money }: Words): string {
  if (feeCents === 0) return 'Free'
  return `${money(feeCents)} ${termMonths === null || !renews ? 'once' : `/ ${countText(termMonths, 'month')}`}`
}
