import { countText } from '../core/text/format'
import type { Appearance } from './appearance'

/** Why a crew looks as it does. */
export function appearanceText({ why, chosen, servantsMissing }: Appearance): string {
  return {
    own: 'Its own style, billed as each month closes.',
    default: 'No effort and no cost.',
    inherited: 'Its parent’s style, at no cost.',
    temporary: 'A temporary look, until the month closes.',
    lapsed: `${chosen?.name} went unpaid and has lapsed.`,
    servantsMissing: `${chosen?.name} needs ${countText(servantsMissing, 'more servant')}, and is not billed until then.`,
  }[why]
}
