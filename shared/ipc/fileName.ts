import filenamify from 'filenamify/browser'
import { FILE_TYPES } from './files'

/** File systems allow 255 bytes, a character takes up to 3, and a temporary file adds a suffix. */
const MAX_LENGTH = 60

/** The GM's text as the start of a file name that is legal, and not hidden, on every system. */
export function safeName(text: string): string {
  return filenamify(text.replace(/^[.\s]+/, '') || 'Untitled', { replacement: '-', maxLength: MAX_LENGTH })
}

export function fileNameFor(kind: keyof typeof FILE_TYPES, text: string): string {
  return `${safeName(text)}.${FILE_TYPES[kind].extension}`
}
