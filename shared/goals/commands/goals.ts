import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { decideOnTheWay } from '../../time/passing'
import { AS_ROLLED, BLANK_GOAL, type GoalFields, isFull, UNSTARTED } from '../goals'
import { FEWEST_SEGMENTS } from '../kinds'
import type { Goal } from '../schema'
import { moveClock } from './move'

export type GoalEdit = Partial<GoalFields>

export function runningGoal(tx: Transaction, goalId: Id): Goal {
  const goal = tx.get('goals', goalId)
  return goal.outcome ? refuse(`“${goal.name}” is over. Start it again to change its clock.`) : goal
}

function store(tx: Transaction, goal: Goal): void {
  if (goal.factionId && goal.npcId) refuse('A goal has one owner.')
  if (goal.factionId) tx.get('factions', goal.factionId)
  if (goal.npcId) tx.get('npcs', goal.npcId)
  if (goal.filled > goal.segments && goal.segments >= FEWEST_SEGMENTS)
    refuse(`A clock of ${goal.segments} segments cannot have ${goal.filled} filled.`)
  tx.put('goals', goal)
}

export const createGoal: Command<GoalEdit & { name: string }, Id> = {
  run(tx, fields) {
    const id = tx.newId()
    store(tx, { id, ...BLANK_GOAL, ...fields, ...UNSTARTED })
    tx.log({ kind: 'goalCreated', goalId: id })
    return id
  },
}

export const editGoal: Command<{ goalId: Id; fields: GoalEdit }> = {
  run(tx, { goalId, fields }) {
    const before =
      'segments' in fields || 'filled' in fields ? runningGoal(tx, goalId) : tx.get('goals', goalId)
    const goal = { ...before, ...fields }
    // What was typed for one kind of turn means nothing for another.
    store(tx, goal.pace === before.pace ? goal : { ...goal, turn: AS_ROLLED })
    tx.log({ kind: 'goalChanged', goalId })
    if (isFull(goal) && !isFull(before)) tx.notify({ kind: 'goalFilled', goalId })
  },
}

/** Takes a change and not a position, so that each of several quick clicks counts. */
export const tickGoal: Command<{ goalId: Id; change: number }> = {
  run: (tx, { goalId, change }) => void moveClock(tx, runningGoal(tx, goalId), change),
}

/** Says what came of a full clock, or rewords that. */
export const resolveGoal: Command<{ goalId: Id; note: string; shared: boolean }> = {
  run(tx, { goalId, note, shared }) {
    const { name, filled, segments, outcome } = tx.get('goals', goalId)
    if (filled < segments) refuse(`The clock of “${name}” is not full.`)
    if (!outcome) decideOnTheWay(tx)
    tx.patch('goals', goalId, {
      outcome: { month: outcome?.month ?? tx.state.campaign.today.month, note, shared },
    })
    tx.log(outcome ? { kind: 'goalChanged', goalId } : { kind: 'goalResolved', goalId, note, shared })
  },
}

/** Jobs that are settled belong to the clock's last run, so unsettling one leaves the new run alone. */
export const restartGoal: Command<{ goalId: Id }> = {
  run(tx, { goalId }) {
    const stakes = tx.get('goals', goalId).stakes.filter(({ jobId }) => !tx.get('jobs', jobId).settlement)
    tx.patch('goals', goalId, { ...UNSTARTED, filled: 0, stakes })
    tx.log({ kind: 'goalRestarted', goalId })
  },
}

export const deleteGoal: Command<{ goalId: Id }> = {
  run(tx, { goalId }) {
    tx.log({ kind: 'goalDeleted', goalId })
    tx.softDelete('goals', goalId)
  },
}
