import { z } from 'zod'
import { whole } from '../core/fields'

const dc = whole('A DC', 1, 100)

export const moraleRulesSchema = z.strictObject({
  /** Whether a natural 20 always succeeds and a natural 1 always fails. */
  naturals: z.boolean(),
  auras: z.enum(['add', 'highest']),
  commanderAffected: z.boolean(),
  /** For rows 1 to 12 of the trigger table. */
  triggerDcs: z.array(dc).length(12),
  crewSaveDc: dc,
  surrenderDc: dc,
  derelictSurrenderDc: dc,
})
export type MoraleRules = z.infer<typeof moraleRulesSchema>
