import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Side } from '../../core/sides'
import type { Transaction } from '../../core/transaction'
import type { Step } from '../battleSchema'
import { isAtOrUnder } from '../morale/hull'
import { sharedHands, sisterShips } from '../morale/sides'
import {
  battleOf,
  combatantOf,
  isInBattle,
  newCombatant,
  situationOf,
  situationsOf,
  usualSideOf,
} from '../morale/situation'
import { HALF_HULL, REPEAT_ROUNDS } from '../morale/triggers'
import { barToLeaving } from '../text/battle'
import { unfitText } from '../text/morale'
import { closeBattle, withdraw } from './ending'
import { battleIn, combatantIn, partiesIn, patchBattle, patchCombatant, situationIn } from './fight'
import { begin } from './resolve'

/** With `auto`, the app rolls all that follows. Otherwise each roll is left owed. */
export interface Rolling {
  auto?: boolean
}

/** Sets the 50% save going again for a ship whose repeats had stopped. */
export function resumeRepeats(tx: Transaction, shipId: Id): void {
  const { ship, combatant } = situationIn(tx, shipId)
  if (combatant.repeatRound === null && isAtOrUnder(ship, HALF_HULL))
    patchCombatant(tx, shipId, { repeatRound: battleIn(tx).round + REPEAT_ROUNDS })
}

/** A ship that was here before takes up where it left off. */
export function join(tx: Transaction, shipId: Id, side?: Side): void {
  const ship = tx.get('ships', shipId)
  const { combatants, round } = battleIn(tx)
  if (isInBattle(tx.state, shipId)) refuse(`${ship.name} is already in the battle.`)
  const earlier = combatantOf(tx.state, shipId)
  const unfit = unfitText(situationOf(tx.state, ship))
  if (unfit) refuse(unfit)
  const sister = sisterShips(tx.state, ship).find(({ id }) => isInBattle(tx.state, id))
  if (sister)
    refuse(`${sister.name} and ${ship.name} have the same crew, which can fight aboard only one of them.`)
  if (earlier) patchCombatant(tx, shipId, { withdrawn: false })
  else
    patchBattle(tx, {
      combatants: [...combatants, newCombatant(ship, round, side ?? usualSideOf(tx.state, ship))],
    })
  resumeRepeats(tx, shipId)
  tx.log({ kind: 'battleJoined', shipId })
  for (const { ship: other, heads } of sharedHands(tx.state, ship))
    if (isInBattle(tx.state, other.id)) tx.notify({ kind: 'handsShared', shipId, otherId: other.id, heads })
}

/** A ship that `sides` leaves out takes the side of its crew's role. */
export const startBattle: Command<{ shipIds: readonly Id[]; sides?: Readonly<Record<Id, Side>> }> = {
  run(tx, { shipIds, sides }) {
    if (battleOf(tx.state)) refuse('A ship battle is already running. End it first.')
    if (shipIds.length === 0) refuse('Pick at least one ship.')
    const id = tx.newId()
    tx.put('battles', {
      id,
      round: 1,
      combatants: [],
      steps: [],
      roundEnding: false,
      group: id,
      frights: 0,
      boarding: null,
    })
    tx.log({ kind: 'battleStarted', partyIds: [...shipIds] })
    for (const shipId of shipIds) join(tx, shipId, sides?.[shipId])
  },
}

export const joinBattle: Command<{ shipId: Id }> = { run: (tx, { shipId }) => join(tx, shipId) }

export const leaveBattle: Command<{ shipId: Id }> = {
  run(tx, { shipId }) {
    if (!isInBattle(tx.state, shipId)) refuse(`${tx.get('ships', shipId).name} is not in the battle.`)
    const bar = barToLeaving(battleIn(tx), shipId)
    if (bar) refuse(bar)
    withdraw(tx, shipId)
  },
}

export const endBattle: Command<null> = {
  run(tx) {
    const bar = barToLeaving(battleIn(tx))
    if (bar) refuse(bar)
    closeBattle(tx)
  },
}

export const changeShipSide: Command<{ shipId: Id; side: Side }> = {
  run(tx, { shipId, side }) {
    if (combatantIn(tx, shipId).side === side) return
    patchCombatant(tx, shipId, { side })
    tx.log({ kind: 'shipChangedSide', shipId, side })
  },
}

export const endShipTurn: Command<{ shipId: Id }> = {
  run(tx, { shipId }) {
    if (combatantIn(tx, shipId).done) refuse('That turn has already ended.')
    patchCombatant(tx, shipId, { done: true })
    tx.log({ kind: 'shipTurnEnded', shipId })
  },
}

export const endRound: Command<Rolling> = {
  run(tx, { auto }) {
    const { round } = battleIn(tx)
    const derelicts = situationsOf(tx.state, battleIn(tx)).filter(
      ({ status, combatant }) => status === 'fighting' && combatant.derelictDue,
    )
    if (derelicts.length > 0) tx.log({ kind: 'battleRoundEnded', partyIds: partiesIn(tx), round })
    patchBattle(tx, { roundEnding: true })
    const steps = derelicts.map(({ ship }): Step => ({ kind: 'derelict', shipId: ship.id }))
    begin(tx, steps, auto)
  },
}
