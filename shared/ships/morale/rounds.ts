import type { Combatant, Penalty, Step } from '../battleSchema'
import { countDown } from './fear'
import { cohortsOf } from './hands'
import { isAtOrUnder } from './hull'
import { failuresInWindow } from './outcome'
import type { Situation } from './situation'
import { HALF_HULL, SUSTAINED_ROW } from './triggers'

/** The round in which the 50% save comes back, while the hull stays as it is. */
export const repeatRoundOf = ({ ship, combatant, status }: Situation): number | null =>
  status === 'fighting' && isAtOrUnder(ship, HALF_HULL) ? combatant.repeatRound : null

/** What a round opens with: put-off cascades, then the repeated save. */
export function stepsAtStart(situation: Situation, round: number): Step[] {
  if (situation.status !== 'fighting') return []
  const { shipId, cascadesDue } = situation.combatant
  const steps = cascadesDue.map((fright): Step => ({ kind: 'cascade', shipId, fright }))
  if ((repeatRoundOf(situation) ?? Infinity) <= round)
    steps.push({ kind: 'trigger', shipId, row: SUSTAINED_ROW })
  return steps
}

function agePenalty(penalty: Penalty): Penalty[] {
  if (penalty.span === 'thisRound') return []
  return [penalty.span === 'nextRound' ? { ...penalty, span: 'thisRound' } : penalty]
}

export function intoRound({ combatant, hands }: Situation, round: number): Combatant {
  const { penalties, failures, repeatRound } = combatant
  return {
    ...combatant,
    cohorts: cohortsOf(hands.map((each) => ({ ...each, fear: countDown(each.fear) }))),
    penalties: penalties.flatMap(agePenalty),
    failures: failuresInWindow(failures, round),
    repeatRound: repeatRound !== null && repeatRound > round ? repeatRound : null,
    // What was due waits for a ship that has left.
    ...(!combatant.withdrawn && { cascadesDue: [], derelictDue: false }),
    done: false,
    combatAction: false,
    surrenderDemanded: false,
  }
}
