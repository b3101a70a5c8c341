import { type DamageDice, damageDice, type DamageKind } from '../crews/strength'

/** `dice` six-sided dice on top of the wielder's thrust or swing, if any, plus `adds`, all multiplied by `times`. */
export interface Damage extends DamageDice {
  base: DamageKind | null
  times: number
}

export const DAMAGE_HELP = 'Type damage such as 5d, 2d-1, 6dx3, sw+2 or thr-1.'

const PATTERN =
  /^(?:(?<base>thr(?:ust)?|sw(?:ing)?)(?:\+(?<extra>\d{1,3})d6?)?|(?<dice>\d{1,3})d6?)(?<adds>[+-]\d{1,4})?(?:x(?<times>[1-9]\d{0,3}))?$/

/** Case, spaces around a sign, "×", "−" and brackets before a multiplier make no difference. */
export const plainFormula = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/[×*]/g, 'x')
    .replace(/\s*([-+x])\s*/g, '$1')
    .replace(/^\((.*)\)(?=x)/, '$1')

/** Null for text that is not damage. */
export function parseDamage(text: string): Damage | null {
  const parts = PATTERN.exec(plainFormula(text))?.groups
  if (!parts || Number(parts.dice) === 0) return null
  return {
    base: parts.base ? (parts.base.startsWith('t') ? 'thrust' : 'swing') : null,
    dice: Number(parts.dice ?? parts.extra ?? 0),
    adds: Number(parts.adds ?? 0) || 0,
    times: Number(parts.times ?? 1),
  }
}

/** The plain form, as it is stored and typed: "2d-1", "6dx3", "sw+1d+2". */
export function damageText({ base, dice, adds, times }: Damage): string {
  const thrown = base ? `${base === 'thrust' ? 'thr' : 'sw'}${dice ? `+${dice}d` : ''}` : `${dice}d`
  return `${thrown}${adds > 0 ? '+' : ''}${adds || ''}${times === 1 ? '' : `x${times}`}`
}

/** The same damage with thrust or swing turned into the dice of this ST. */
export function damageAt(damage: Damage, st: number): Damage {
  if (!damage.base) return damage
  const { dice, adds } = damageDice(damage.base, st)
  return { ...damage, base: null, dice: dice + damage.dice, adds: adds + damage.adds }
}

export function averageDamage(damage: Damage, st: number): number {
  const { dice, adds, times } = damageAt(damage, st)
  return (dice * 3.5 + adds) * times
}
