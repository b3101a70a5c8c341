import type { HouseRules } from '../../campaign/houseRulesSchema'
import { sum } from '../../core/lists'
import { oddsOf, THROWS, chanceOf } from '../../core/successRoll'
import { woundFrom } from './defense'
import type { Blow } from './schema'

/** The chance of each total of so many six-sided dice, from the lowest up. */
function totalsOf(dice: number): number[] {
  let chances = [1]
  for (let die = 0; die < dice; die++) {
    const next = Array<number>(chances.length + 5).fill(0)
    chances.forEach((chance, index) => {
      for (let face = 0; face < 6; face++) next[index + face] = (next[index + face] as number) + chance / 6
    })
    chances = next
  }
  return chances
}

export interface DamageOdds {
  /** The chance that any of it gets past the armor. */
  chance: number
  least: number
  most: number
  average: number
}

export function damageOdds(
  rules: HouseRules,
  blow: Omit<Blow, 'attackerId' | 'personId'>,
  armor: number,
): DamageOdds {
  const pointsAt = (rolled: number): number => woundFrom(rules, blow, rolled, armor).points
  const cases = totalsOf(blow.dice).map((chance, index) => ({ chance, points: pointsAt(blow.dice + index) }))
  return {
    chance: sum(cases, ({ chance, points }) => (points > 0 ? chance : 0)),
    least: pointsAt(blow.dice),
    most: pointsAt(blow.dice * 6),
    average: sum(cases, ({ chance, points }) => chance * points),
  }
}

/** The chance that an attack hits and is not dodged. `dodge` is null for a target that cannot. */
export function chanceToLand(target: number, dodge: number | null): number {
  const { criticalSuccess, success } = oddsOf(target)
  return (criticalSuccess + success * (dodge === null ? 1 : 1 - chanceOf(dodge))) / THROWS
}
