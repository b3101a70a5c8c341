import { parseInteger } from '@shared/formats/number'
import { refuse } from '@shared/core/refusal'
import type { Codec } from '@renderer/ui/codec'

/** "−2 +1". Each sign starts a new modifier. */
export const modifierList: Codec<readonly number[]> = {
  format: (values) => values.map((value) => `${value < 0 ? '−' : '+'}${Math.abs(value)}`).join(' '),
  parse(text) {
    if (!/^(\s*([-+−–]\s*)?\d+(?!\d)(,(?!\d))?)*\s*$/.test(text))
      refuse('Type whole numbers, such as −2 or −2 +1.')
    const parts = text.match(/([-+−–]\s*)?\d+/g) ?? []
    return parts.map((part) => parseInteger(part.replace(/[\s+]/g, ''))).filter((value) => value !== 0)
  },
  numeric: true,
}
