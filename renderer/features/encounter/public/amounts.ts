import { MOST_POINTS } from '@shared/encounter/commands/checks'
import { ACTIONS_PER_ROUND } from '@shared/encounter/kinds'
import { refuse } from '@shared/core/refusal'
import { numberText } from '@shared/core/text/format'
import { integer } from '@renderer/stores/codecs'
import type { Codec } from '@renderer/ui/codec'

/** For numbers that a preview reads before any command has checked them. */
export const wholeWithin = (min: number, max: number): Codec<number> => ({
  ...integer,
  parse(text) {
    const value = integer.parse(text)
    return value >= min && value <= max
      ? value
      : refuse(`Type a whole number from ${numberText(min)} to ${numberText(max)}.`)
  },
})

export const ACTION_COSTS = [
  { value: 0, label: 'No action' },
  { value: 1, label: '1 action' },
  { value: ACTIONS_PER_ROUND, label: 'Full round' },
]

export const amount = wholeWithin(0, MOST_POINTS)
