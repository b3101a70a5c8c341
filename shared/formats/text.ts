import { LIMITS } from '../core/limits'
import { refuse } from '../core/refusal'
import { countText } from '../core/text/format'
import { quote } from './quote'

export function decodeText(bytes: Uint8Array, howToSave: string): string {
  const notUtf8 = `This file is not UTF-8 text. ${howToSave}`
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    refuse(notUtf8)
  }
  // Zero bytes are valid UTF-8, but only UTF-16 and binary files have them.
  return text.includes('\0') ? refuse(notUtf8) : text
}

/** A name on one line, with accents composed so that it matches the same name when typed. */
export function tidyName(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\p{Cc}\u00a0\u2028\u2029]+/gu, ' ')
    .trim()
}

export function checkLength(text: string, limit: number = LIMITS.nameLength): string {
  if (text.length > limit)
    refuse(`${quote(text)} is longer than ${countText(limit, 'character')}. Shorten it.`)
  return text
}

export function withoutExtension(fileName: string): string {
  return tidyName(fileName.replace(/\.[^.]*$/, '')).slice(0, LIMITS.nameLength)
}
