import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Step, StepOf } from '../battleSchema'
import { headcount } from '../morale/hands'
import { diceFor } from '../morale/prompt'
import { intoRound, stepsAtStart } from '../morale/rounds'
import { allSituationsOf, captainCommands, type Situation } from '../morale/situation'
import {
  resolveCascade,
  resolveDerelict,
  resolvePick,
  type Resolver,
  resolveSurrenderCheck,
  resolveTrigger,
  resolveTriggerSave,
} from './commandSteps'
import { resolveCrewSaves, resolveFear, resolveNonLethal } from './crewSteps'
import { battleIn, liftPenalty, partiesIn, patchBattle, situationIn, surrender } from './fight'
import { reviewCaptain } from './offers'

const RESOLVERS: { [Kind in Step['kind']]: Resolver<Kind> } = {
  pickTrigger: resolvePick,
  trigger: resolveTrigger,
  triggerSave: resolveTriggerSave,
  crewSaves: resolveCrewSaves,
  fear: resolveFear,
  nonLethal: resolveNonLethal,
  cascade: resolveCascade,
  surrenderCheck: resolveSurrenderCheck,
  derelict: resolveDerelict,
}

const resolverOf = <Kind extends Step['kind']>(step: StepOf<Kind> & { kind: Kind }): Resolver<Kind> =>
  RESOLVERS[step.kind]

/** Follows up a change in who is able: command passes on, the captain returns, or nobody is left. */
export function reviewCommand(tx: Transaction, before: Situation): void {
  const shipId = before.ship.id
  const after = situationIn(tx, shipId)
  const personId = after.commander?.personId
  if (after.status === 'fighting' && personId !== before.commander?.personId) {
    if (personId) tx.log({ kind: 'moraleCommandPassed', shipId, personId })
    else surrender(tx, shipId, 'leaderless')
  }
  reviewCaptain(tx, before, situationIn(tx, shipId))
  const proxy = after.combatant.penalties.find((each) => each.span === 'untilCaptainBack')
  if (proxy && captainCommands(after)) liftPenalty(tx, shipId, proxy)
}

/** Resolves the first step, with the GM's dice if they typed any. */
export function resolveStep(tx: Transaction, step: Step, typed?: readonly number[]): void {
  const situation = situationIn(tx, step.shipId)
  if ((step.kind === 'triggerSave' || step.kind === 'surrenderCheck') && !situation.commander)
    return surrender(tx, step.shipId, 'leaderless')

  const request = diceFor(situation, step)
  const faces = request ? tx.roll(request, typed).map((roll) => roll.total) : []
  patchBattle(tx, { steps: battleIn(tx).steps.slice(1) })
  const following = resolverOf(step)(tx, situation, step, faces)
  patchBattle(tx, { steps: [...following, ...battleIn(tx).steps] })
  reviewCommand(tx, situation)
}

function beginRound(tx: Transaction): void {
  const round = battleIn(tx).round + 1
  const situations = allSituationsOf(tx.state, battleIn(tx))
  patchBattle(tx, {
    round,
    roundEnding: false,
    combatants: situations.map((situation) => intoRound(situation, round)),
    steps: situations.flatMap((situation) => stepsAtStart(situation, round)),
  })
  tx.log({ kind: 'battleRoundBegan', partyIds: partiesIn(tx), round })
  for (const situation of situations.filter(({ combatant }) => !combatant.withdrawn)) {
    const heads = headcount(situation.hands.filter((each) => each.fear?.rounds === 1))
    if (heads > 0) tx.log({ kind: 'moraleFearLifted', shipId: situation.ship.id, heads })
    reviewCommand(tx, situation)
  }
}

/** Works through the steps until one needs dice; or, with `auto`, rolls them all. */
export function advance(tx: Transaction, auto: boolean = false): void {
  for (;;) {
    const { steps, roundEnding } = battleIn(tx)
    const [step] = steps
    if (step) {
      if (!auto && diceFor(situationIn(tx, step.shipId), step)) return
      resolveStep(tx, step)
    } else if (roundEnding) beginRound(tx)
    else return
  }
}

/** Starts a run of steps that undo as one, however many prompts they take. */
export function begin(tx: Transaction, steps: Step[], auto?: boolean): void {
  if (battleIn(tx).steps.length > 0) refuse('A roll is owed. Make it first, or undo it.')
  tx.group = tx.newId()
  patchBattle(tx, { steps, group: tx.group })
  advance(tx, auto)
}
