import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Offer } from '../battleSchema'
import type { OfferKind } from '../kinds'
import { isActive } from '../morale/hands'
import { type Situation, situationsOf } from '../morale/situation'
import { CAPTAIN_ROW } from '../morale/triggers'
import { battleIn, combatantIn, patchCombatant } from './fight'

export function addOffer(tx: Transaction, shipId: Id, kind: OfferKind, aboutId: Id = shipId): void {
  const { offers } = combatantIn(tx, shipId)
  if (!offers.some((each) => each.kind === kind && each.aboutId === aboutId))
    patchCombatant(tx, shipId, { offers: [...offers, { kind, aboutId }] })
}

/** Drops the first offer that fits, and says whether there was one. */
export function dropOffer(tx: Transaction, shipId: Id, kind: OfferKind, aboutId?: Id): boolean {
  const { offers } = combatantIn(tx, shipId)
  const index = offers.findIndex((each) => each.kind === kind && each.aboutId === (aboutId ?? each.aboutId))
  if (index >= 0) patchCombatant(tx, shipId, { offers: offers.toSpliced(index, 1) })
  return index >= 0
}

/** Offers row 9 to a wreck's friends, or takes that back once it is repaired. Neutrals have no friends. */
export function reviewWreck(tx: Transaction, wreckId: Id): void {
  const { side } = combatantIn(tx, wreckId)
  const wrecked = tx.get('ships', wreckId).hull === 0 && side !== 'neutral'
  for (const { ship, combatant, status } of situationsOf(tx.state, battleIn(tx))) {
    if (wrecked && status === 'fighting' && combatant.side === side) addOffer(tx, ship.id, 'wreck', wreckId)
    else dropOffer(tx, ship.id, 'wreck', wreckId)
  }
}

const hasCaptain = ({ ship, hands }: Situation): boolean =>
  hands.some((each) => each.personId === ship.captainId && isActive(each))

/** Offers row 10 when the captain has died or gone down, unless that row is what felled them. */
export function reviewCaptain(tx: Transaction, before: Situation, after: Situation): void {
  const shipId = after.ship.id
  if (hasCaptain(after)) return void dropOffer(tx, shipId, 'captain')
  const [next] = battleIn(tx).steps
  const isRolling = next?.kind === 'triggerSave' && next.shipId === shipId && next.row === CAPTAIN_ROW
  if (hasCaptain(before) && after.ship.captainId && after.status === 'fighting' && !isRolling)
    addOffer(tx, shipId, 'captain')
}

export const dismissOffer: Command<{ shipId: Id } & Offer> = {
  run(tx, { shipId, kind, aboutId }) {
    if (!dropOffer(tx, shipId, kind, aboutId)) refuse('That is no longer on offer.')
    tx.log({ kind: 'moraleOfferDismissed', shipId, offer: kind })
  },
}
