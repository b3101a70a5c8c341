import type { State } from '../campaign/state'
import { countText, signedText } from '../core/text/format'
import { hasDeadOwner, targetOf } from './goals'
import type { Goal } from './schema'

export const segmentsText = (count: number): string => countText(Math.abs(count), 'segment')

export const progressText = ({ filled, segments }: Pick<Goal, 'filled' | 'segments'>): string =>
  `${filled} of ${segments}`

export function paceText(state: State, goal: Goal): string {
  if (goal.pace !== 'hand' && hasDeadOwner(state, goal)) return 'Stopped: its owner is dead'
  if (goal.pace === 'roll') return `Rolls against ${targetOf(state, goal)}`
  return goal.pace === 'steady' ? `${signedText(goal.step)} a month` : 'By hand'
}

export const stakeText = (change: number): string =>
  `${change > 0 ? 'fills' : 'empties'} ${segmentsText(change)}`

export const fullText = ({ name }: Goal): string => `The clock of “${name}” is full.`
