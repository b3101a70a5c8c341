import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Battle, Cohort, Combatant, Penalty } from '../battleSchema'
import type { SurrenderCause } from '../kinds'
import { cohortsOf, type Hands } from '../morale/hands'
import { battleOf, type Situation, situationOf } from '../morale/situation'

export const battleIn = (tx: Transaction): Battle =>
  battleOf(tx.state) ?? refuse('No ship battle is running.')

export const partiesIn = (tx: Transaction): Id[] =>
  battleIn(tx).combatants.flatMap(({ shipId, withdrawn }) => (withdrawn ? [] : shipId))

export function patchBattle(tx: Transaction, fields: Partial<Battle>): void {
  tx.put('battles', { ...battleIn(tx), ...fields })
}

export function combatantIn(tx: Transaction, shipId: Id): Combatant {
  const combatant = battleIn(tx).combatants.find((each) => each.shipId === shipId)
  return combatant ?? refuse(`${tx.get('ships', shipId).name} is not in the battle.`)
}

export const situationIn = (tx: Transaction, shipId: Id): Situation =>
  situationOf(tx.state, tx.get('ships', shipId), combatantIn(tx, shipId))

export function patchCombatant(tx: Transaction, shipId: Id, fields: Partial<Combatant>): void {
  const patched = { ...combatantIn(tx, shipId), ...fields }
  patchBattle(tx, {
    combatants: battleIn(tx).combatants.map((each) => (each.shipId === shipId ? patched : each)),
  })
}

/** Replaces each of `targets`, which are some of the situation's hands, with what `change` makes of it. */
export function changeHands(
  tx: Transaction,
  { ship, hands }: Situation,
  targets: readonly Hands[],
  change: (hands: Hands) => Cohort | Cohort[],
): void {
  const chosen = new Set(targets)
  patchCombatant(tx, ship.id, {
    cohorts: cohortsOf(hands.flatMap((each) => (chosen.has(each) ? change(each) : each))),
  })
}

/** A number for fear that is no part of any before it. */
export function newFright(tx: Transaction): number {
  const frights = battleIn(tx).frights + 1
  patchBattle(tx, { frights })
  return frights
}

/** Nothing more fires for a ship that has surrendered or been wrecked. */
export function standDown(tx: Transaction, shipId: Id): void {
  const cohorts = cohortsOf(combatantIn(tx, shipId).cohorts.map((each) => ({ ...each, faltering: false })))
  patchCombatant(tx, shipId, { cohorts, offers: [] })
  patchBattle(tx, { steps: battleIn(tx).steps.filter((step) => step.shipId !== shipId) })
}

export function surrender(tx: Transaction, shipId: Id, cause: SurrenderCause): void {
  const heldOver = battleIn(tx).steps.flatMap((step) =>
    step.kind === 'trigger' && step.shipId === shipId ? step.row : [],
  )
  patchCombatant(tx, shipId, { surrendered: cause, heldOver })
  standDown(tx, shipId)
  tx.notify({ kind: 'shipSurrendered', shipId, cause })
}

export function liftPenalty(tx: Transaction, shipId: Id, { row, span }: Pick<Penalty, 'row' | 'span'>): void {
  const { penalties } = combatantIn(tx, shipId)
  const index = penalties.findIndex((each) => each.row === row && each.span === span)
  if (index < 0) return
  patchCombatant(tx, shipId, { penalties: penalties.toSpliced(index, 1) })
  tx.log({ kind: 'moralePenaltyLifted', shipId, row })
}
