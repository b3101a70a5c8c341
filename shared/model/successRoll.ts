import { z } from 'zod'
import { OUTCOMES } from '../rules/successRoll'
import { rollSchema } from './dice'
import { total } from './fields'

/** A 3d6 roll as it was judged. The verdict is kept so that history never needs the rules again. */
export const successRollSchema = z.strictObject({
  target: total('A target'),
  roll: rollSchema,
  outcome: z.enum(OUTCOMES),
  margin: total('A margin'),
})
export type SuccessRoll = z.infer<typeof successRollSchema>
