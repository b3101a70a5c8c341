import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Roll } from '../../core/rollSchema'
import { judge, succeeded, THREE_DICE } from '../../core/successRoll'
import type { SuccessRoll } from '../../core/successRollSchema'
import type { Transaction } from '../../core/transaction'
import { pickHeads } from '../../crews/commands/rows'
import { groupAlike, rosterOf } from '../../crews/roster'
import { combatantOf, encounterOf, turnOrder } from '../actions'
import { type Aim, barToAiming } from '../attacks/aim'
import { type AttackPlan, type AttackSetup, planAttack } from '../attacks/plan'
import { leftOutOf } from '../leftOut'
import type { Encounter } from '../schema'
import { advance, conclude } from './advance'
import { answerAll } from './answers'
import { mustBeSound } from './checks'
import { oweLast, withdrawOffers } from './queue'
import { mustBeUnhindered, patchCombatant, payFor, takePart } from './spending'
import type { Throw } from './throws'

export interface AttackInput extends AttackSetup, Aim, Pick<Throw, 'crewId' | 'dice'> {
  /** The app makes every roll that follows too, splits a heavy hit evenly, and lets a routed crew flee. */
  atOnce?: boolean
}

/** One head of the rows that are shown as one, in a row of their own so that a repeat finds the same person. */
function singleOutTarget(tx: Transaction, crewId: Id, personId: Id): Id {
  const alike = groupAlike(rosterOf(tx.state, tx.get('crews', crewId))).find(({ ids }) =>
    ids.includes(personId),
  )
  return pickHeads(tx, alike?.ids ?? [personId], 1)[0] as Id
}

/** Ends the turn of any faster crew that has not ended its own. */
function passTurnTo(tx: Transaction, { combatants }: Encounter, crewId: Id): void {
  const waiting = combatants.filter((each) => !each.done || each.crewId === crewId)
  for (const { crew } of turnOrder(tx.state, { combatants: waiting })) {
    if (crew.id === crewId) return
    patchCombatant(tx, crew.id, { done: true })
  }
}

/** Keeps the attack for next round, and takes the turn. */
function record(tx: Transaction, input: AttackInput, plan: AttackPlan): void {
  const { crewId, memberId, weapon, targetId, personId, techniqueIds, modifiers = [], atOnce = false } = input
  const [encounter, combatant] = [encounterOf(tx.state, crewId), combatantOf(tx.state, crewId)]
  if (!encounter || !combatant) return
  const last = {
    ...(memberId && { memberId }),
    ...(weapon && { weapon }),
    ...(personId && { personId }),
    ...(techniqueIds && { techniqueIds: [...techniqueIds] }),
    kind: plan.weapon.kind,
    targetId,
    leftOut: memberId ? [] : leftOutOf({ ...plan, participants: plan.willing }),
    modifiers: [...modifiers],
    actions: plan.actions,
    atOnce,
    ownDice: input.dice !== undefined,
  }
  const others = combatant.lastAttacks.filter((each) => each.memberId !== memberId)
  patchCombatant(tx, crewId, { lastAttacks: [...others, last], attackLanded: false })
  passTurnTo(tx, encounter, crewId)
}

/** Rolls to hit. A hit leaves the target owing its dodge and then the damage, all in one undo step. */
export const makeAttack: Command<AttackInput, SuccessRoll> = {
  run(tx, input) {
    const { crewId, targetId } = input
    mustBeSound(input)
    const plan = planAttack(tx.state, tx.get('crews', crewId), input)
    mustBeUnhindered(plan.obstacles)
    const bar = barToAiming(tx.state, crewId, input)
    if (bar) refuse(bar)
    for (const id of [crewId, targetId]) withdrawOffers(tx, id)
    const [first] = takePart(tx, crewId, plan)
    const memberId = input.memberId && first?.id
    const personId = input.personId ? singleOutTarget(tx, targetId, input.personId) : null

    const { value: target, terms } = plan.target
    const roll = tx.roll(THREE_DICE, input.dice)[0] as Roll
    const result = { target, roll, ...judge(target, roll.total) }
    const { weapon } = plan.damage
    tx.log({
      kind: 'attackRolled',
      crewId,
      memberId: memberId ?? null,
      targetId,
      personId,
      weapon,
      terms,
      result,
    })
    payFor(tx, crewId, plan.techniques, plan.fp)
    record(tx, { ...input, memberId, personId: personId ?? undefined }, plan)
    if (!succeeded(result)) return result

    const blow = { ...plan.damage, attackerId: memberId ?? crewId, personId }
    if (result.outcome !== 'criticalSuccess') oweLast(tx, targetId, { kind: 'dodge', blow })
    oweLast(tx, targetId, { kind: 'damage', blow })
    advance(tx, targetId)
    if (input.atOnce) answerAll(tx, targetId, true)
    conclude(tx, targetId)
    return result
  },
}
