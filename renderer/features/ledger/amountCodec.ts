import { refuse } from '@shared/core/refusal'
import { money, optionalMoney } from '@renderer/stores/codecs'
import type { Codec } from '@renderer/ui/codec'

/** Starts empty and not at $0.00, so that there is nothing to delete before typing. */
export const amountCodec: Codec<number> = {
  ...money,
  format: (value) => optionalMoney.format(value || null),
  parse(text) {
    const value = optionalMoney.parse(text) ?? 0
    return value < 0 ? refuse('Type the amount without a minus sign.') : value
  },
}
