import { z } from 'zod'
import { id, list, month, name, notes, points, session, text, whole } from './fields'
import { houseRulesSchema } from './houseRules'

const calendarSchema = z
  .strictObject({
    monthNames: z
      .array(name('A month’s name'))
      .min(1, { error: 'A year needs at least one month.' })
      .max(100, { error: 'A year can have 100 months at most.' })
      .refine((names) => new Set(names.map((each) => each.toLowerCase())).size === names.length, {
        error: 'Two months have the same name.',
      }),
    /** An index into `monthNames`. */
    startMonth: whole('The first month', 0, 99),
    startYear: whole('The first year', -1_000_000, 1_000_000),
  })
  .refine((calendar) => calendar.startMonth < calendar.monthNames.length, {
    error: 'The first month must be one of the calendar’s months.',
  })
export type Calendar = z.infer<typeof calendarSchema>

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
