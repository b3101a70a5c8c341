import type { HouseRules } from '../campaign/houseRulesSchema'
import type { State } from '../campaign/state'
import { throwDice } from '../core/dice'
import { hashOf } from '../core/hash'
import { clamp } from '../core/lists'
import type { Roll } from '../core/rollSchema'
import { seededDie } from '../core/seededDie'
import { judge, THREE_DICE, type Verdict } from '../core/successRoll'
import type { SuccessRoll } from '../core/successRollSchema'
import { AS_ROLLED, hasDeadOwner, isFull, targetOf } from './goals'
import type { Goal } from './schema'

/** One goal's part in a faction turn. */
export interface TurnResult {
  goal: Goal
  /** Null for a steady goal. */
  check: SuccessRoll | null
  /** What the rules give. */
  usual: number
  /** That, or what the GM typed. */
  change: number
  /** The filled segments afterwards. */
  to: number
}

export const takesTurns = (state: State, goal: Goal): boolean =>
  goal.pace !== 'hand' && goal.filled < goal.segments && !hasDeadOwner(state, goal)

/** Those that the faction turn moves. */
export const turningGoals = (state: State): Goal[] =>
  [...state.goals.values()].filter((goal) => takesTurns(state, goal))

/** The dice follow from the goal and the month, so neither a second look, an undo nor a restart rolls again. */
const diceFor = ({ id }: Goal, month: number): Roll =>
  throwDice(THREE_DICE, seededDie(hashOf(`${id} ${month}`)))[0] as Roll

function segmentsFor({ outcome, margin }: Verdict, rules: HouseRules): number {
  if (outcome === 'criticalSuccess') return rules.criticalFills
  if (outcome === 'success') return margin >= rules.greatMargin ? rules.greatFills : rules.successFills
  return outcome === 'criticalFailure' ? 0 - rules.criticalEmpties : 0
}

function checkOf(state: State, goal: Goal, month: number): SuccessRoll {
  const [target, roll] = [targetOf(state, goal), goal.turn.roll ?? diceFor(goal, month)]
  return { target, roll, ...judge(target, roll.total) }
}

/** What the end of `month` does to a goal. The preview and the turn itself both come from here. */
export function turnOf(state: State, goal: Goal, month: number): TurnResult {
  const check = goal.pace === 'roll' ? checkOf(state, goal, month) : null
  const usual = check ? segmentsFor(check, state.campaign.rules) : goal.step
  const change = goal.turn.change ?? usual
  return { goal, check, usual, change, to: clamp(goal.filled + change, 0, goal.segments) }
}

export const afterTurn = ({ goal, to }: TurnResult): Goal => ({ ...goal, filled: to, turn: AS_ROLLED })

/**
 * How many of the next `count` months can close before a full clock stops time, and that clock. A month that
 * was reopened has ended once already, so nothing stops it.
 */
export function monthsBeforeFull(state: State, count: number): { months: number; goal?: Goal } {
  const { month: first, today } = state.campaign
  let goals = [...state.goals.values()].filter((goal) => isFull(goal) || takesTurns(state, goal))
  for (let month = today.month; month < first + count; month++) {
    const goal = goals.find(isFull)
    if (goal) return { months: month - first, goal }
    if (month + 1 < first + count) goals = goals.map((each) => afterTurn(turnOf(state, each, month)))
  }
  return { months: count }
}
