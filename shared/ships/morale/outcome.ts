import type { Combatant, Penalty, Step } from '../battleSchema'
import { isAtOrUnder } from './hull'
import type { Situation } from './situation'
import { HALF_HULL, REPEAT_ROUNDS, type Result, resultAt, type Trigger } from './triggers'

export const CASCADE_FAILURES = 3
const CASCADE_ROUNDS = 3

/** The failures that count toward a cascade in a given round. */
export const failuresInWindow = (failures: readonly number[], round: number): number[] =>
  failures.filter((each) => each > round - CASCADE_ROUNDS)

export interface SaveOutcome {
  combatant: Combatant
  /** What must be resolved next, in order. */
  steps: Step[]
  added: Penalty | null
  lifted: boolean
  cascadeDue: boolean
}

interface Moment {
  round: number
  /** One number for all the fear that this save causes. */
  fright: number
}

function ownSteps({ ship }: Situation, { fear, crewSaves, nonLethal }: Result, fright: number): Step[] {
  const shipId = ship.id
  const steps: Step[] = []
  if (nonLethal) steps.push({ kind: 'nonLethal', shipId })
  if (crewSaves) steps.push({ kind: 'crewSaves', shipId, fear: crewSaves, fright })
  if (fear) {
    const kind = isAtOrUnder(ship, HALF_HULL) ? (fear.atHalfHull ?? fear.kind) : fear.kind
    steps.push({ kind: 'fear', shipId, fear: kind, who: fear.who, fright })
  }
  return steps
}

/** A penalty that lasts until something happens does not add to itself. */
function newPenalty({ penalties }: Combatant, row: number, { penalty }: Result): Penalty | null {
  if (!penalty) return null
  const lasting = penalty.span === 'untilPassed' || penalty.span === 'untilCaptainBack'
  return lasting && penalties.some((each) => each.row === row) ? null : { ...penalty, row }
}

/** All that a trigger save leads to: its own result, then one cascade and one surrender check at most. */
export function saveOutcome(
  situation: Situation,
  trigger: Trigger,
  margin: number,
  { round, fright }: Moment,
): SaveOutcome {
  const { combatant, ship } = situation
  const result = resultAt(trigger, margin)
  const failed = margin < 0
  const failures = [...failuresInWindow(combatant.failures, round), ...(failed ? [round] : [])]
  const overwhelmed = failures.length >= CASCADE_FAILURES
  const cascadeDue = result.cascade === 'nextRound' && !overwhelmed

  const steps = ownSteps(situation, result, fright)
  // A cascade brings its own surrender check.
  if (overwhelmed || result.cascade === 'now') steps.push({ kind: 'cascade', shipId: ship.id, fright })
  else if (result.surrenderCheck) steps.push({ kind: 'surrenderCheck', shipId: ship.id })

  const added = newPenalty(combatant, trigger.row, result)
  const kept = combatant.penalties.filter(
    (each) => failed || each.row !== trigger.row || each.span !== 'untilPassed',
  )
  const { tally } = combatant
  return {
    combatant: {
      ...combatant,
      failures: overwhelmed ? [] : failures,
      penalties: added ? [...kept, added] : kept,
      cascadesDue: cascadeDue ? [...combatant.cascadesDue, fright] : combatant.cascadesDue,
      repeatRound:
        trigger.repeats && isAtOrUnder(ship, HALF_HULL) ? round + REPEAT_ROUNDS : combatant.repeatRound,
      tally: { ...tally, saves: tally.saves + 1, failed: tally.failed + (failed ? 1 : 0) },
    },
    steps,
    added,
    lifted: kept.length < combatant.penalties.length,
    cascadeDue,
  }
}
