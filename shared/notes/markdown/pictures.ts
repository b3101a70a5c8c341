import type { Id } from '../../core/fields'
import { matchesOutsideCode, type Range, replaceRanges } from './code'

/** `caption` may end in a width, as in "Map|300". */
export type FoundPicture = Range & { id: Id; caption: string }

export const PICTURE_SCHEME = 'picture:'

const PICTURES = /!\[([^[\]\n]*)\]\(picture:([a-z0-9][a-z0-9.-]{0,63})\)/g

export const pictureText = (id: Id, caption: string): string =>
  `![${caption.replace(/[[\]`\n]|%%/g, ' ')}](${PICTURE_SCHEME}${id})`

export const picturesIn = (text: string): FoundPicture[] =>
  matchesOutsideCode(text, PICTURES).map(({ index, 0: found, 1: caption = '', 2: id = '' }) => ({
    from: index,
    to: index + found.length,
    id,
    caption,
  }))

export function captionParts(caption: string): { alt: string; width?: number } {
  const [, alt = caption, width] = /^(.*?)\\?\|(\d+)(?:x\d+)?$/.exec(caption) ?? []
  return width ? { alt, width: Number(width) } : { alt }
}

/** Puts its caption in place of each picture, for a table cell or a sentence. */
export const wordedPictures = (text: string): string =>
  replaceRanges(text, picturesIn(text), ({ caption }) => captionParts(caption).alt)
