import type { State } from '../campaign/state'
import { earlierOf, isBefore, lastDayOf } from './dates'
import { type Due, dueBetween, type Hooks, inOrder } from './due'
import type { DueKind } from './kinds'
import type { GameDate } from './schema'

/** These happen as their day begins, and the other kinds as it ends. */
const AT_DAWN: readonly DueKind[] = ['festival', 'event', 'arrival']

/** A preview lists no more than this many months. */
export const PREVIEW_MONTHS = 12

/** What passing time up to `until` meets on the way. A deadline on that day is listed, though not yet missed. */
export function dueOnTheWay(hooks: Hooks, state: State, until: GameDate): Due[] {
  const { calendar, today } = state.campaign
  const last = earlierOf(until, lastDayOf(calendar, today.month + PREVIEW_MONTHS))
  const isMet = ({ date, kind }: Due): boolean =>
    AT_DAWN.includes(kind) ? isBefore(today, date) : kind === 'deadline' || isBefore(date, until)
  return inOrder(dueBetween(hooks, state, today, last).filter(isMet))
}

/** The first thing after today. There always is one, since every month ends in an upkeep. */
export function nextDue(hooks: Hooks, state: State): Due | undefined {
  const { calendar, today } = state.campaign
  const due = dueBetween(hooks, state, today, lastDayOf(calendar, today.month + 1))
  return inOrder(due.filter(({ date }) => isBefore(today, date)))[0]
}
