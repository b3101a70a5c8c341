import { z } from 'zod'
import { id, list, month, name, note, notes, whole } from './fields'
import { FACTION_KINDS } from './kinds'

export const reputation = whole('Reputation', -5, 5)

export const factionSchema = z.strictObject({
  id,
  name: name('A faction’s name'),
  kind: z.enum(FACTION_KINDS),
  hidden: z.boolean(),
  notes,
  /** Mutual: the other faction holds the same tie. */
  ties: list(z.strictObject({ factionId: id, stance: z.enum(['ally', 'rival']) })),
})
export type Faction = z.infer<typeof factionSchema>

/** A crew's reputation by faction id. Shares the crew's id. A faction that is absent has not been met. */
export const standingSchema = z.strictObject({ id, values: z.record(id, reputation) })
export type Standing = z.infer<typeof standingSchema>

/** Every change to a crew's reputation, oldest first. Shares the crew's id. */
export const standingHistorySchema = z.strictObject({
  id,
  changes: list(
    z.strictObject({ factionId: id, month, from: reputation.nullable(), to: reputation.nullable(), ...note }),
  ),
})
export type StandingHistory = z.infer<typeof standingHistorySchema>
