import { z } from 'zod'
import { total } from './fields'
import { rollSchema } from './rollSchema'
import { OUTCOMES } from './successRoll'

/** A 3d6 roll as it was judged. The verdict is kept so that history never needs the rules again. */
export const successRollSchema = z.strictObject({
  target: total('A target'),
  roll: rollSchema,
  outcome: z.enum(OUTCOMES),
  margin: total('A margin'),
})
export type SuccessRoll = z.infer<typeof successRollSchema>
