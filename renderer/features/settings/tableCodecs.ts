import { rateText, signedText } from '@shared/core/text/format'
import { integer, percent } from '@renderer/stores/codecs'
import type { Codec } from '@renderer/ui/codec'

export const blankZero: Codec<number> = {
  numeric: true,
  format: (value) => (value ? signedText(value) : ''),
  parse: (text) => (text.trim() ? integer.parse(text) : 0),
}

/** A signed percentage. An empty field stands for null. */
export const markup: Codec<number | null> = {
  numeric: true,
  format: (ppm) => (ppm === null ? '' : `${ppm > 0 ? '+' : ''}${rateText(ppm)}`),
  parse: (text) => (text.trim() ? percent.parse(text) : null),
}
