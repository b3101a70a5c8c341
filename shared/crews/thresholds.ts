import type { InjuryLine } from '../encounter/kinds'

/** The most HP that a crew can have left and be past each line of the injury table. */
export const hpThresholds = (max: number): Record<InjuryLine, number> => ({
  half: Math.ceil(max / 2) - 1,
  third: Math.ceil(max / 3) - 1,
  zero: 0,
  dissolving: -max,
  death: -5 * max,
  destruction: -10 * max,
})

export const isPastLine = (max: number, hp: number, line: InjuryLine): boolean =>
  hp <= hpThresholds(max)[line]

/** The most SP that a crew can have left and be at half or less. */
export const stressThreshold = (max: number): number => Math.floor(max / 2)

/** The least damage in one attack that falls on the members, and not on the crew. */
export const sharedHitThreshold = (max: number): number => Math.floor(max / 3) + 1
