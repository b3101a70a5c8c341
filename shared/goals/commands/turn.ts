import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { THREE_DICE } from '../../core/successRoll'
import type { Transaction } from '../../core/transaction'
import { decideOnTheWay } from '../../time/passing'
import { AS_ROLLED, inOrder } from '../goals'
import type { Goal } from '../schema'
import { takesTurns, turningGoals, turnOf } from '../turn'
import { moveClock } from './move'

function changeTurn(tx: Transaction, goalId: Id, turnFor: (goal: Goal) => Goal['turn']): void {
  const goal = tx.get('goals', goalId)
  if (!takesTurns(tx.state, goal)) refuse(`“${goal.name}” has no part in the faction turn.`)
  decideOnTheWay(tx)
  tx.patch('goals', goalId, { turn: turnFor(goal) })
  tx.log({ kind: 'goalTurnChanged', goalId })
}

/** The GM's own dice for the coming turn, which then decide it. Null goes back to the app's. */
export const setTurnDice: Command<{ goalId: Id; typed: number[] | null }> = {
  run: (tx, { goalId, typed }) =>
    changeTurn(tx, goalId, ({ name, pace }) => {
      if (pace !== 'roll') refuse(`“${name}” does not roll.`)
      return { roll: (typed && tx.roll(THREE_DICE, typed)[0]) ?? null, change: null }
    }),
}

/** What the coming turn does, whatever the dice say. Null goes back to the rules. */
export const overruleTurn: Command<{ goalId: Id; change: number | null }> = {
  run: (tx, { goalId, change }) => changeTurn(tx, goalId, ({ turn }) => ({ ...turn, change })),
}

export function takeFactionTurn(tx: Transaction, month: number): void {
  const goals = inOrder(turningGoals(tx.state))
  // What the GM chose was for this turn, also where a goal has dropped out of it since.
  for (const { id, turn } of tx.all('goals'))
    if (turn.roll || turn.change !== null) tx.patch('goals', id, { turn: AS_ROLLED })
  for (const goal of goals) {
    const { check, usual, change } = turnOf(tx.state, goal, month)
    moveClock(tx, tx.get('goals', goal.id), change, { turn: { month, check, overruled: change !== usual } })
  }
}
