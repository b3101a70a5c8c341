import { z } from 'zod'
import { ATTACK_KINDS } from '../../arms/kinds'
import { decimal, id, list, points, shortText, text, total, whole } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { ref } from '../../core/references'
import { ACTIONS_PER_ROUND } from '../kinds'

/** An attack that has hit, as it was made. Nothing that befalls the attacker afterwards changes it. */
export const blowSchema = z.strictObject({
  attackerId: id,
  /** The one member of the struck crew that it was aimed at, if any. */
  personId: id.nullable(),
  weapon: shortText('A weapon'),
  dice: points('Dice'),
  adds: total('A damage modifier'),
  /** The weapon's own multiplier, as in 6dx3. */
  times: points('A multiplier'),
  /** The crew's scale modifier, or 1 for a member's own attack. */
  scale: points('A multiplier'),
  divisor: decimal('An armor divisor', 0.01, LIMITS.score),
  damageType: shortText('A damage type'),
})
export type Blow = z.infer<typeof blowSchema>

/** An attack as the GM last chose it, to make again. */
export const lastAttackSchema = z.strictObject({
  memberId: id.optional(),
  kind: z.enum(ATTACK_KINDS),
  weapon: text('A weapon').optional(),
  targetId: ref('crews', 'clear'),
  personId: id.optional(),
  leftOut: list(z.strictObject({ personId: id, heads: points('Heads') })),
  modifiers: list(total('A modifier')),
  techniqueIds: list(id).optional(),
  actions: whole('The number of actions', 0, ACTIONS_PER_ROUND),
  /** The app made every roll in one go. */
  atOnce: z.boolean(),
  /** The GM typed the roll to hit. */
  ownDice: z.boolean(),
})
export type LastAttack = z.infer<typeof lastAttackSchema>
