import { z } from 'zod'
import { id, list, name, points, session, text } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'
import { formerNames } from '../players/schema'
import { INDEX_IDS } from './pages'

/** All about a page but its text. */
export const pageSchema = z.strictObject({
  id,
  name: name('A page’s title'),
  /** Such as "People/Fixers". Empty at the top. A folder exists for as long as a page is in it. */
  folder: text('A folder', LIMITS.pathLength),
  visibility: z.enum(['secret', 'open']),
  aliases: list(name('An alias')),
  formerNames,
  /** The game session that it is the prep page of. */
  session: session.optional(),
  /** What its text links to, as `linkKeysIn` gives it. One text loads and is searched far faster than a list. */
  links: z.string().refine((keys) => keys.split('\n').length - 1 <= LIMITS.listItems, {
    error: 'A page has too many links.',
  }),
  pictureIds: list(ref('pictures', 'clear')).optional(),
  /** Pictures cut from its text. They are kept until the next game session, so that they can be pasted again. */
  cutPictureIds: list(ref('pictures', 'clear')).optional(),
})
export type Page = z.infer<typeof pageSchema>

/** One part of the list of all pages. */
export const pageIndexSchema = z.strictObject({
  id,
  pages: z
    .array(pageSchema)
    .max(LIMITS.records / INDEX_IDS.length, { error: 'The campaign has no room for more pages.' }),
})
export type PageIndex = z.infer<typeof pageIndexSchema>

/** Has the id of its page. */
export const pageTextSchema = z.strictObject({ id, text: text('A page', LIMITS.pageLength) })

/** How many of the journal's notes link to the page or record with this id, or show that picture. */
export const journalLinksSchema = z.strictObject({ id, count: points('A count of notes') })
