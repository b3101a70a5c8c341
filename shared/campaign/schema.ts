import { z } from 'zod'
import { id, list, month, name, notes, points, session, text } from '../core/fields'
import { calendarSchema, gameDate, passingSchema } from '../time/schema'
import { NAMINGS } from '../players/kinds'
import { formerNames, secrecy } from '../players/schema'
import { houseRulesSchema } from './houseRulesSchema'

export const campaignSchema = z.strictObject({
  id,
  name: name('A campaign’s name'),
  notes,
  calendar: calendarSchema,
  /** The books' open month. It is today's, or an earlier one that was reopened. */
  month,
  today: gameDate,
  passing: passingSchema.nullable(),
  session,
  currency: text('The currency sign', 8).regex(/^[^\d.,()+\-−]*$/, {
    error: 'The currency sign cannot hold digits, signs, brackets, periods or commas.',
  }),
  rules: houseRulesSchema,
  /** While set, the players are told nothing of a roll. */
  secretRolls: z.literal(true).optional(),
  /** Oldest first. A page that is deleted keeps its line here, so that Undo need only bring the page back. */
  recaps: list(z.strictObject({ session, pageId: id })).optional(),
  /** Added to or cut from the notes on records in this game session, and so kept to be pasted again. */
  loosePictureIds: list(id).optional(),
  journalPages: points('The journal’s length'),
  /** The prep pages, kept like `recaps`, so that the Overview need not load the list of pages. */
  preps: list(z.strictObject({ session, pageId: id })).optional(),
})
export type Campaign = z.infer<typeof campaignSchema>

/** What is left of something deleted, so that history can still name it. */
export const tombstoneSchema = z.strictObject({
  id,
  name: name('A name'),
  /** Whether the players could not see it when it went. */
  hidden: z.boolean(),
  /** Present if the players only knew of it, or had a cover name for it. Empty if they knew its true name. */
  coverName: secrecy.coverName.optional(),
  formerNames,
  /** Absent for a plain name. */
  naming: z.enum(NAMINGS).optional(),
  /** The crews that it belonged to, or a goal's owner. It is hidden while all of them are. */
  crewIds: list(id).optional(),
  /** The person that it was merged into. Absent if the players took them for two people. */
  mergedInto: id.optional(),
  /** For a page, an id made as it went. Ids tell age, so this parts a page made again from one that stood beside it. */
  deletedAt: id.optional(),
})
export type Tombstone = z.infer<typeof tombstoneSchema>
