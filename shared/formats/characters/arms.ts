import { attackOf } from '../../arms/blank'
import { parseDamage } from '../../arms/damage'
import type { Attack } from '../../arms/schema'
import { LIMITS } from '../../core/limits'
import { nameKey } from '../../core/lists'
import { quote } from '../quote'
import { tidyName } from '../text'

/** An attack as a character program shows it. */
export interface WrittenAttack {
  name: string
  kind: Attack['kind']
  level: number
  /** Final, with ST already in it, as in "2d+2(2) cut". */
  damage: string
}

const DAMAGE =
  /^(?<dice>\d+d6?(?:[-+−]\d+)?(?: ?[x×] ?\d+)?) ?(?:\((?<divisor>[\d.]+|∞)\))?(?<type>(?![-+\d]).*)$/

/** The attack, or why it cannot be rolled. */
function attackFrom({ name, kind, level, damage }: WrittenAttack): Attack | string {
  const text = tidyName(damage).slice(0, LIMITS.nameLength)
  const { dice = '', divisor = '1', type = '' } = DAMAGE.exec(text)?.groups ?? {}
  if (!parseDamage(dice)) return 'its damage has no dice'
  if (!(level >= 1 && level <= LIMITS.score)) return 'it has no level'
  return attackOf({
    name,
    kind,
    level: Math.floor(level),
    damage: dice,
    divisor: divisor === '∞' ? LIMITS.score : Math.min(Math.max(Number(divisor) || 1, 0.01), LIMITS.score),
    damageType: type.trim(),
  })
}

/** A re-import knows attacks by name, so a repeat is dropped and a different attack of the same name is numbered. */
export function readAttacks(written: WrittenAttack[]): { attacks: Attack[]; leftOut: string[] } {
  const attacks: Attack[] = []
  const leftOut = new Set<string>()
  const seen = new Set<string>()
  const namesakes = new Map<string, number>()
  for (const each of written) {
    const name = tidyName(each.name).slice(0, LIMITS.nameLength - 8) || 'Attack'
    const attack = attackFrom({ ...each, name })
    if (typeof attack === 'string') leftOut.add(`Attack ${quote(name)}: ${attack}.`)
    else if (!seen.has(JSON.stringify(attack))) {
      seen.add(JSON.stringify(attack))
      const number = (namesakes.get(nameKey(name)) ?? 0) + 1
      namesakes.set(nameKey(name), number)
      attacks.push(number === 1 ? attack : { ...attack, name: `${name} #${number}` })
    }
  }
  return { attacks, leftOut: [...leftOut] }
}
