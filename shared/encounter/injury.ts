import type { CrewCondition } from '../crews/condition'
import type { Person } from '../crews/personSchema'
import { headsOf } from '../crews/roster'
import { isPastLine, sharedHitThreshold } from '../crews/thresholds'
import { INJURY_LINES, type InjuryLine } from './kinds'

export const isPast = ({ hp }: CrewCondition, line: InjuryLine): boolean =>
  isPastLine(hp.max.value, hp.left, line)

export const linesCrossed = (max: number, from: number, to: number): InjuryLine[] =>
  INJURY_LINES.filter((line) => !isPastLine(max, from, line) && isPastLine(max, to, line))

export interface Hit {
  damage: number
  dr: number
  /** How many times DR counts. Usually once. */
  drTimes?: number
  /** Many small wounds, such as fire or a volley, which the crew never shares out. */
  gradual?: boolean
}

export interface Impact {
  points: number
  /** More than a third of maximum HP in one attack falls on the members, not on the crew. */
  shared: boolean
  hpLeft: number
  lines: InjuryLine[]
}

export function impactOf({ hp }: CrewCondition, { damage, dr, drTimes = 1, gradual }: Hit): Impact {
  const points = Math.max(0, damage - dr * drTimes)
  const shared = !gradual && points >= sharedHitThreshold(hp.max.value)
  const hpLeft = shared ? hp.left : hp.left - points
  return { points, shared, hpLeft, lines: linesCrossed(hp.max.value, hp.left, hpLeft) }
}

export const multiplesBelowZero = ({ hp }: CrewCondition): number =>
  hp.left < 0 && hp.max.value > 0 ? Math.floor(-hp.left / hp.max.value) : 0

/** Those whom an even split falls on. */
export const bearersOf = ({ inAction, roster }: CrewCondition): Person[] =>
  inAction.length > 0 ? inAction : roster

/** Each row's part of `points` when every head bears the same. The odd points go to the first heads. */
export function evenSplit(people: readonly Person[], points: number): number[] {
  const heads = headsOf(people)
  let odd = points % heads
  return people.map(({ count }) => {
    const extra = Math.min(odd, count)
    odd -= extra
    return Math.floor(points / heads) * count + extra
  })
}
