import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { JournalEvent } from '../../journal/schema'
import type { Step, StepOf } from '../battleSchema'
import { isAboveLine } from '../morale/hull'
import { saveOutcome } from '../morale/outcome'
import { commandDc } from '../morale/prompt'
import { marginOf, saveModifier } from '../morale/save'
import { givesUp, type Situation, withCaptainDown } from '../morale/situation'
import { BOARDED_ROW, CAPTAIN_ROW, DERELICT_ROW, triggerAt, WRECK_ROW } from '../morale/triggers'
import { battleIn, newFright, patchCombatant, surrender } from './fight'
import { addOffer, dropOffer } from './offers'

/** Applies a step with the faces that were rolled for it, and returns the steps that follow from it. */
export type Resolver<Kind extends Step['kind']> = (
  tx: Transaction,
  situation: Situation,
  step: StepOf<Kind>,
  faces: readonly number[],
) => Step[]

export const resolvePick: Resolver<'pickTrigger'> = (tx, { ship }, step, [row = 0]) => {
  if (!isAboveLine(ship, triggerAt(row))) return [{ kind: 'trigger', shipId: ship.id, row }]
  tx.log({ kind: 'moraleRerolled', shipId: ship.id, row })
  return [step]
}

export const resolveTrigger: Resolver<'trigger'> = (tx, situation, { shipId, row }) => {
  const { dropsCaptain, settledAtRoundEnd } = triggerAt(row)
  tx.log({ kind: 'moraleTriggered', shipId, row })
  if (dropsCaptain) patchCombatant(tx, shipId, withCaptainDown(situation))
  if (row === CAPTAIN_ROW) dropOffer(tx, shipId, 'captain')
  if (row === WRECK_ROW) dropOffer(tx, shipId, 'wreck')
  if (row === BOARDED_ROW) addOffer(tx, shipId, 'boarding')
  if (!settledAtRoundEnd) return [{ kind: 'triggerSave', shipId, row }]
  patchCombatant(tx, shipId, { derelictDue: true })
  return []
}

export const resolveDerelict: Resolver<'derelict'> = (tx, situation, { shipId }) => {
  patchCombatant(tx, shipId, { derelictDue: false })
  if (!givesUp(situation)) return [{ kind: 'triggerSave', shipId, row: DERELICT_ROW }]
  surrender(tx, shipId, 'derelict')
  return []
}

function commandSave(
  situation: Situation,
  step: StepOf<'triggerSave' | 'surrenderCheck'>,
  face: number,
): Omit<JournalEvent<'surrenderChecked'>, 'kind'> {
  const commander = situation.commander ?? refuse('Nobody is able to command.')
  const { value, terms } = saveModifier(situation, commander)
  const dc = commandDc(situation, step)
  const margin = marginOf(situation.rules, face, value, dc)
  return { shipId: step.shipId, personId: commander.personId, face, terms, dc, margin }
}

export const resolveTriggerSave: Resolver<'triggerSave'> = (tx, situation, step, [face = 0]) => {
  const { shipId, row } = step
  const save = commandSave(situation, step, face)
  const moment = { round: battleIn(tx).round, fright: newFright(tx) }
  const outcome = saveOutcome(situation, triggerAt(row), save.margin, moment)
  patchCombatant(tx, shipId, outcome.combatant)
  tx.log({ kind: 'moraleSaved', ...save, row })
  if (outcome.added) tx.log({ kind: 'moralePenalty', shipId, ...outcome.added })
  if (outcome.lifted) tx.log({ kind: 'moralePenaltyLifted', shipId, row })
  if (outcome.cascadeDue) tx.log({ kind: 'moraleCascadeDue', shipId })
  return outcome.steps
}

export const resolveCascade: Resolver<'cascade'> = (tx, { combatant: { tally } }, { shipId, fright }) => {
  patchCombatant(tx, shipId, { tally: { ...tally, cascades: tally.cascades + 1 } })
  tx.log({ kind: 'moraleCascade', shipId })
  return [
    { kind: 'fear', shipId, fear: 'frightened', who: 'crew', fright },
    { kind: 'surrenderCheck', shipId },
  ]
}

export const resolveSurrenderCheck: Resolver<'surrenderCheck'> = (tx, situation, step, [face = 0]) => {
  const save = commandSave(situation, step, face)
  tx.log({ kind: 'surrenderChecked', ...save })
  if (save.margin < 0) surrender(tx, step.shipId, 'failedCheck')
  return []
}
