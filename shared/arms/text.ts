import { LIMITS } from '../core/limits'
import { refuse } from '../core/refusal'
import { DAMAGE_HELP, damageAt, damageText, parseDamage } from './damage'
import type { AttackKind } from './kinds'
import type { Attack } from './schema'

export const ATTACK_KIND_LABELS: Record<AttackKind, string> = { melee: 'Melee', ranged: 'Ranged' }

type AttackDamage = Pick<Attack, 'damage' | 'divisor' | 'damageType'>

/** "5d(2) burn". With a wielder's `st`, thrust and swing are given as dice. */
export function attackDamageText({ damage, divisor, damageType }: AttackDamage, st?: number): string {
  const parsed = st === undefined ? null : parseDamage(damage)
  const dice = parsed && st !== undefined ? damageText(damageAt(parsed, st)) : damage
  return `${dice}${divisor === 1 ? '' : `(${divisor === LIMITS.score ? '∞' : divisor})`}${damageType && ` ${damageType}`}`
}

const TYPED = /^(?<dice>.+?)(?:\s*\((?<divisor>\d*\.?\d+|∞)\))?(?:\s+(?<type>(?![xX]\s*\d)\p{L}.*))?$/u

/** Reads what `attackDamageText` writes, or says what it would accept. */
export function parseAttackDamage(text: string): AttackDamage {
  const { dice = '', divisor = '1', type = '' } = TYPED.exec(text.trim())?.groups ?? {}
  const damage =
    parseDamage(dice) ?? refuse(`${DAMAGE_HELP} An armor divisor and a type can follow: 5d(2) burn.`)
  return {
    damage: damageText(damage),
    divisor: divisor === '∞' ? LIMITS.score : Number(divisor),
    damageType: type,
  }
}
