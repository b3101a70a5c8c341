import { z } from 'zod'
import { id, list, name, session, shortText, text } from '../core/fields'
import { LIMITS } from '../core/limits'
import { VISIBILITIES } from './kinds'

/** Kept up by itself whenever the record is renamed. */
export const formerNames = list(name('A former name')).optional()

/** Spread this into the schema of any named record that can be kept from the players. */
export const secrecy = {
  visibility: z.enum(VISIBILITIES),
  /** What the players call it while it is Known. Empty if they know its true name. */
  coverName: shortText('A cover name'),
  /** What the players are told about it. */
  description: text('A public description'),
  formerNames,
}

/** A text that the GM lets the players read, although it holds the names of these secrets. */
export const releaseSchema = z.strictObject({
  id,
  text: text('A released text', LIMITS.pageLength),
  secretIds: list(id),
})

/** Hashes of what a published page held: of each entry's address and contents, and of its session's journal lines. */
const marksSchema = z.strictObject({
  session,
  entries: z.array(z.tuple([z.int(), z.int()])),
  lines: z.array(z.int()),
})
export type Marks = z.infer<typeof marksSchema>

export const publicationSchema = z.strictObject({ id, marks: marksSchema })
