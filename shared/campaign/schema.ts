import { z } from 'zod'
import { id, list, month, name, notes, points, session, text } from '../core/fields'
import { calendarSchema } from '../time/schema'
import { houseRulesSchema } from './houseRulesSchema'

export const campaignSchema = z.strictObject({
  id,
  name: name('A campaign’s name'),
  notes,
  calendar: calendarSchema,
  /** The open month. */
  month,
  session,
  currency: text('The currency sign', 8).regex(/^[^\d.,()+\-−]*$/, {
    error: 'The currency sign cannot hold digits, signs, brackets, periods or commas.',
  }),
  rules: houseRulesSchema,
  journalPages: points('The journal’s length'),
  /** Notes that were shared once and are no longer, whose copies in the journal are private too. */
  withdrawnNotes: list(text('A note')).optional(),
})
export type Campaign = z.infer<typeof campaignSchema>

/** What is left of something deleted, so that history can still name it. */
export const tombstoneSchema = z.strictObject({
  id,
  name: name('A name'),
  /** Whether the players could not see it when it went. */
  hidden: z.boolean(),
  /** A crew, person, faction, NPC, ship or job, whose name is then a secret in other text too. */
  wasParty: z.boolean().optional(),
  /** The crews that it belonged to. It is hidden while all of them are. */
  crewIds: list(id).optional(),
})
export type Tombstone = z.infer<typeof tombstoneSchema>
