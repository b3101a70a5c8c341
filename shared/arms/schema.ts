import { z } from 'zod'
import { decimal, name, shortText, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { DAMAGE_HELP, parseDamage } from './damage'
import { ATTACK_KINDS } from './kinds'

/** It belongs to a member, or to gear, which arms as many heads as its quantity. */
export const attackSchema = z.strictObject({
  name: name('An attack’s name'),
  /** The name of a skill. Empty for an attack that is made on DX. */
  skill: shortText('A skill'),
  /** A final figure, as from a character file. Null uses the bearer's skill. */
  level: whole('An attack’s level', -LIMITS.score, LIMITS.score).nullable(),
  kind: z.enum(ATTACK_KINDS),
  damage: shortText('Damage').refine((text) => parseDamage(text) !== null, { error: DAMAGE_HELP }),
  /** 1 for none. Under 1, it multiplies DR. */
  divisor: decimal('An armor divisor', 0.01, LIMITS.score),
  /** Such as "pi" or "burn". It is shown, and not applied. */
  damageType: shortText('A damage type'),
})
export type Attack = z.infer<typeof attackSchema>
