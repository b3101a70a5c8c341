import { LIMITS } from '../core/limits'
import { damageAt, damageText, parseDamage } from './damage'
import type { AttackKind } from './kinds'
import type { Attack } from './schema'

export const ATTACK_KIND_LABELS: Record<AttackKind, string> = { melee: 'Melee', ranged: 'Ranged' }

/** "5d(2) burn". With a wielder's `st`, thrust and swing are given as dice. */
export function attackDamageText({ damage, divisor, damageType }: Attack, st?: number): string {
  const parsed = st === undefined ? null : parseDamage(damage)
  const dice = parsed && st !== undefined ? damageText(damageAt(parsed, st)) : damage
  return `${dice}${divisor === 1 ? '' : `(${divisor === LIMITS.score ? '∞' : divisor})`}${damageType && ` ${damageType}`}`
}
