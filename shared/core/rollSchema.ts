import { z } from 'zod'
import { list } from './fields'

/** One throw. `faces` is empty when the GM typed only the total. */
export const rollSchema = z.strictObject({ total: z.int(), faces: list(z.int()), typed: z.boolean() })
export type Roll = z.infer<typeof rollSchema>
