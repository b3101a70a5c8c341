import {
  createGoal,
  deleteGoal,
  editGoal,
  resolveGoal,
  restartGoal,
  tickGoal,
} from '@shared/goals/commands/goals'
import { stakeJob } from '@shared/goals/commands/stakes'
import { overruleTurn, setTurnDice } from '@shared/goals/commands/turn'
import { isFull } from '@shared/goals/goals'
import { PACES } from '@shared/goals/kinds'
import { move, type Move, type Picker } from './define'
import { secret } from './inputs'

const goal = (pick: Picker) => ({ goalId: pick.id('goals') })

function fields(pick: Picker) {
  const factionId = pick.maybe(() => pick.id('factions'))
  return {
    ...secret(pick),
    factionId,
    npcId: factionId ? null : pick.maybe(() => pick.id('npcs')),
    segments: pick.int(2, 24),
    pace: pick.oneOf(PACES),
    step: pick.int(1, 3),
    strength: pick.maybe(() => pick.int(3, 18)),
  }
}

export const moves: Move[] = [
  move(createGoal, fields, 2),
  move(editGoal, (pick) => ({ ...goal(pick), fields: fields(pick) })),
  move(tickGoal, (pick) => ({ ...goal(pick), change: pick.int(-3, 8) })),
  move(
    resolveGoal,
    (pick) => ({
      goalId: pick.oneOf([...pick.whole.goals.values()].filter(isFull)).id,
      note: pick.text(),
      shared: pick.bool(),
    }),
    3,
  ),
  move(restartGoal, goal),
  move(deleteGoal, goal),
  move(setTurnDice, (pick) => ({ ...goal(pick), typed: pick.maybe(() => [pick.int(3, 18)]) })),
  move(overruleTurn, (pick) => ({ ...goal(pick), change: pick.maybe(() => pick.int(-2, 4)) })),
  move(stakeJob, (pick) => ({ ...goal(pick), jobId: pick.id('jobs'), change: pick.int(-3, 3) })),
]
