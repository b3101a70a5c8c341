import { attackDamageText, parseAttackDamage } from '@shared/arms/text'
import type { Codec } from '@renderer/ui/codec'

/** Dice, armor divisor and type in one field, as a character sheet writes them. */
export const damageCodec: Codec<ReturnType<typeof parseAttackDamage>> = {
  format: (value) => attackDamageText(value),
  parse: parseAttackDamage,
}
