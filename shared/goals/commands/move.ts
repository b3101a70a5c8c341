import { clamp } from '../../core/lists'
import type { Transaction } from '../../core/transaction'
import type { JournalEvent } from '../../journal/schema'
import { AS_ROLLED } from '../goals'
import type { Goal } from '../schema'

type Cause = Pick<JournalEvent<'goalMoved'>, 'jobId' | 'turn'>

/** Stores a goal with its clock moved as far as it will go, and returns how far that was. */
export function moveClock(tx: Transaction, goal: Goal, change: number, cause: Cause = {}): number {
  const { id: goalId, filled: from, segments } = goal
  const to = clamp(from + change, 0, segments)
  const fills = to === segments && from < to
  if (to !== from) tx.put('goals', { ...goal, filled: to, ...(fills && { turn: AS_ROLLED }) })
  if (to !== from || cause.turn) tx.log({ kind: 'goalMoved', goalId, from, to, segments, ...cause })
  if (fills) tx.notify({ kind: 'goalFilled', goalId })
  return to - from
}
