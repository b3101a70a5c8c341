import { z } from 'zod'
import { whole } from '../core/fields'

/** The house rules of a full day with no fight. A rate of 0 heals nothing. */
export const restRules = {
  dailyRest: z.boolean(),
  memberHealing: whole('A member’s daily healing', 0, 100_000),
  crewHealing: z.union([z.literal('modifier'), whole('A crew’s daily healing', 0, 100_000)], {
    error: 'A crew’s daily healing must be a whole number from 0 to 100,000.',
  }),
}
