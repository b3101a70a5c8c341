import { plainFormula } from '../arms/damage'
import type { DiceRequest } from '../core/dice'
import { sum } from '../core/lists'

/** Some throws, each added or taken away, plus `adds`, all multiplied by `times`. */
export interface DiceExpression {
  throws: (DiceRequest & { sign: number })[]
  adds: number
  times: number
}

export const DICE_HELP = 'Type dice such as 3d+2, 6dx3 or d20+5, with up to 999 dice of up to 9,999 sides.'

const TERM = String.raw`(?:(?:[1-9]\d{0,2})?d(?:[1-9]\d{0,3})?|\d{1,6})`
const PATTERN = new RegExp(String.raw`^(${TERM}(?:[+-]${TERM}){0,9})(?:x([1-9]\d{0,3}))?$`)

/** Null for text that is not dice. A bare "d" has six sides, and a multiplier applies to the whole. */
export function parseDice(text: string): DiceExpression | null {
  const [, terms, times = 1] = PATTERN.exec(plainFormula(text)) ?? []
  if (!terms?.includes('d')) return null
  const parts = terms.split(/(?=[+-])/)
  const throws = parts
    .filter((part) => part.includes('d'))
    .map((part) => {
      const [count, sides] = part.replace(/^[+-]/, '').split('d')
      return { count: Number(count || 1), sides: Number(sides || 6), sign: part.startsWith('-') ? -1 : 1 }
    })
  return { throws, adds: sum(parts, (part) => (part.includes('d') ? 0 : Number(part))), times: Number(times) }
}

export const totalOf = ({ throws, adds, times }: DiceExpression, rolled: readonly number[]): number =>
  (sum(throws.entries(), ([index, { sign }]) => sign * (rolled[index] ?? 0)) + adds) * times
