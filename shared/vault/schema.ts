import { z } from 'zod'
import { id, list, shortText, text } from '../core/fields'
import { LIMITS } from '../core/limits'

const fingerprint = shortText('A fingerprint')

/** A file as it was last imported. It outlives its page, so that a page which was deleted does not come back. */
const sourceSchema = z.strictObject({
  path: text('A file’s path', LIMITS.pathLength),
  /** The page, or the record that it became. */
  targetId: id,
  file: fingerprint,
  /** Of the text that the file gave. */
  text: fingerprint,
  aliases: list(shortText('An alias')).optional(),
})
export type Source = z.infer<typeof sourceSchema>

const folderSchema = z.strictObject({ title: shortText('A folder’s name'), sources: list(sourceSchema) })
export type ImportedFolder = z.infer<typeof folderSchema>

/** A campaign has at most one. */
export const noteImportsSchema = z.strictObject({
  id,
  folders: list(folderSchema),
  pictures: list(z.strictObject({ file: fingerprint, pictureId: id })),
})
export type NoteImports = z.infer<typeof noteImportsSchema>
