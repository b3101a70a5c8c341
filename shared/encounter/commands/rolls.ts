import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { succeeded } from '../../core/successRoll'
import type { SuccessRoll } from '../../core/successRollSchema'
import type { Transaction } from '../../core/transaction'
import { asHeads } from '../../crews/heads'
import { headsOf } from '../../crews/roster'
import type { DamageKind } from '../../crews/strength'
import type { CheckKind } from '../kinds'
import { damageDealt, planRoll, type RollPlan } from '../rollPlan'
import { couldHit, modesOf, type RollSetup } from '../rollSetup'
import { attributeFor } from '../rollTarget'
import { skillOf } from '../specialist'
import { conclude } from './advance'
import { mustBeSound } from './checks'
import { afflict, loseSp } from './harm'
import { withdrawOffers } from './queue'
import { mustBeUnhindered, patchCombatant, payFor, takePart } from './spending'
import { afflictLowest, type Throw, throwCheck, throwForEach } from './throws'

export type RollInput = RollSetup & Throw

export interface RollResult {
  check?: SuccessRoll
  damage?: number
  /** When every head rolled alone. */
  each?: { failed: number; heads: number }
  /** After what could be an attack that hit: those who made it, and so deal its damage. */
  attackers?: Pick<RollSetup, 'mode' | 'taking' | 'leaderId'>
}

const anySucceeded = ({ check, each }: RollResult): boolean =>
  check ? succeeded(check) : each !== undefined && each.failed < each.heads

function carryOut(
  tx: Transaction,
  input: RollInput,
  { trial, dice, condition, leader }: RollPlan,
): RollResult {
  const { crewId, kind, note = '', shared = false } = input
  if (trial.form === 'lift') {
    tx.log({
      kind: 'crewLifted',
      crewId,
      pounds: trial.pounds.value,
      terms: trial.pounds.terms,
      note,
      shared,
    })
    return {}
  }
  if (trial.form === 'damage') {
    const { dice: count, adds, multiplier } = trial.damage
    const roll = (dice && tx.roll(dice, input.dice)[0]) ?? null
    const damage = roll ? damageDealt(trial.damage, roll.total) : 0
    tx.log({
      kind: 'crewDamageRolled',
      crewId,
      attack: kind as DamageKind,
      dice: count,
      adds,
      multiplier,
      roll,
      damage,
      note,
      shared,
    })
    return { damage }
  }
  if (trial.form === 'each') {
    const failed = throwForEach(tx, input, kind as CheckKind, trial.rolls).map(({ person }) => person)
    if (modesOf(kind).includes('resist')) afflict(tx, crewId, failed)
    return { each: { failed: headsOf(failed), heads: dice?.times ?? 0 } }
  }

  const check = throwCheck(tx, input, kind as CheckKind, trial.target, skillOf(leader, input)?.name)
  if (!succeeded(check)) {
    if (kind === 'fright') loseSp(tx, crewId, condition.rules.frightStress, 'fright')
    afflictLowest(tx, condition, trial.exposed, attributeFor(kind), check)
  }
  return { check }
}

/** Taking part can split rows, so the plan is drawn again on the rows as they then stand. */
function planAndSpend(tx: Transaction, crewId: Id, setup: RollSetup): RollPlan {
  const plan = planRoll(tx.state, tx.get('crews', crewId), setup)
  mustBeUnhindered(plan.obstacles)
  const participants = takePart(tx, crewId, plan)
  const leaderId = participants[plan.participants.findIndex(({ id }) => id === plan.leader?.id)]?.id
  const settled = { ...setup, taking: asHeads(participants), actions: 0, ...(leaderId && { leaderId }) }
  return planRoll(tx.state, tx.get('crews', crewId), settled)
}

export const rollForCrew: Command<RollInput, RollResult> = {
  run(tx, input) {
    const { crewId, kind } = input
    mustBeSound(input)
    withdrawOffers(tx, crewId)
    const plan = planAndSpend(tx, crewId, input)
    const result = carryOut(tx, input, plan)
    payFor(tx, crewId, plan.techniques, plan.fp)
    const { mode, participants, leader } = plan
    if (mode !== 'resist' && kind !== 'dodge') {
      const attackLanded = couldHit(kind) && anySucceeded(result)
      patchCombatant(tx, crewId, { attackLanded })
      if (attackLanded && result.check)
        result.attackers = { mode, taking: asHeads(participants), leaderId: leader?.id }
    }
    conclude(tx, crewId)
    return result
  },
}
