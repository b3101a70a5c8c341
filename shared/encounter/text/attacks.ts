import type { Words } from '../../campaign/words'
import { numberText } from '../../core/text/format'
import { damageText } from '../../crews/text/terms'
import type { Blow } from '../attacks/schema'
import type { Hit } from '../injury'
import type { Id } from '../../core/fields'

type Force = Omit<Blow, 'attackerId' | 'personId' | 'weapon'>

/** "5d×6 (2) pi": the dice, the weapon's and the crew's multipliers, the armor divisor and the type. */
export function blowText({ dice, adds, times, scale, divisor, damageType }: Force): string {
  const thrown = damageText({ dice, adds, multiplier: times === 1 ? scale : times })
  const scaled = times === 1 || scale === 1 ? thrown : `${thrown}×${scale}`
  return [scaled, divisor !== 1 && `(${numberText(divisor)})`, damageType].filter(Boolean).join(' ')
}

/** "took 90 damage (102 − DR 12) from Marines". */
export function hitText(
  { damage, dr, drTimes = 1, points, attackerId }: Hit & { points: number; attackerId: Id | null },
  words: Words,
): string {
  const armor =
    dr > 0 ? ` (${numberText(damage)} − DR ${numberText(dr)}${drTimes > 1 ? ` × ${drTimes}` : ''})` : ''
  return `took ${numberText(points)} damage${armor}${attackerId ? ` from ${words.name(attackerId)}` : ''}`
}
