import { z } from 'zod'
import { id, list, month, name, note, notes, whole } from '../core/fields'
import { ref } from '../core/references'
import { strength } from '../goals/rulesSchema'
import { emblemFields } from '../pictures/schema'
import { secrecy } from '../players/schema'
import { FACTION_KINDS, STANCES } from './kinds'

const reputation = whole('Reputation', -5, 5)

export const factionSchema = z.strictObject({
  id,
  name: name('A faction’s name'),
  kind: z.enum(FACTION_KINDS),
  /** What its goals roll against. Absent for the usual strength. */
  strength: strength.optional(),
  leaderId: ref('npcs', 'clear').optional(),
  ...secrecy,
  ...emblemFields,
  notes,
  /** Mutual: the other faction holds the same tie. */
  ties: list(z.strictObject({ factionId: ref('factions', 'clear'), stance: z.enum(STANCES) })),
})
export type Faction = z.infer<typeof factionSchema>

/** A crew's reputation by faction id. Shares the crew's id. A faction that is absent has not been met. */
export const standingSchema = z.strictObject({
  id: ref('crews', 'deleteAlong'),
  values: z.record(ref('factions', 'clear'), reputation),
})

/** What brought a change about, when it was not the GM's hand alone. */
const causeSchema = z.strictObject({
  kind: z.enum(['appearance', 'job', ...STANCES]),
  /** The style, the job, or the faction whose ally or rival this is. */
  subjectId: id,
})
export type Cause = z.infer<typeof causeSchema>

/** Null stands for not met. */
export const reputationChange = {
  factionId: id,
  from: reputation.nullable(),
  to: reputation.nullable(),
  cause: causeSchema.optional(),
  ...note,
}

/** Every change to a crew's reputation, oldest first. Shares the crew's id. */
export const standingHistorySchema = z.strictObject({
  id: ref('crews', 'deleteAlong'),
  changes: list(z.strictObject({ month, ...reputationChange })),
})
export type StandingHistory = z.infer<typeof standingHistorySchema>
export type ReputationChange = StandingHistory['changes'][number]
