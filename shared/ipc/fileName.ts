import filenamify from 'filenamify/browser'
import { FILE_TYPES } from './files'

/** File systems allow 255 bytes, a character takes up to 3, and a temporary file adds a suffix. */
const MAX_LENGTH = 60

/** The GM's text as the start of a file name that is legal, and not hidden, on every system. */
export function safeName(text: string): string {
  // Cut here, because filenamify keeps all that follows a period, and drops an overlong letter whole.
  const start = text
    .normalize()
    .replace(/^[.\s]+/, '')
    .slice(0, MAX_LENGTH)
  // The cut may have split a character in two.
  return filenamify(start.replace(/\p{Surrogate}/gu, '') || 'Untitled', { replacement: '-' })
}

export function fileNameFor(kind: keyof typeof FILE_TYPES, text: string): string {
  return `${safeName(text)}.${FILE_TYPES[kind].extension}`
}
