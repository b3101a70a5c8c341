import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import { winnerOf } from '../morale/sides'
import { allSituationsOf, type Situation } from '../morale/situation'
import { battleIn, partiesIn, patchCombatant, situationIn, standDown } from './fight'

function logSummary(tx: Transaction, { ship, combatant, status }: Situation): void {
  const { id: shipId, hull, maxHull } = ship
  tx.log({
    kind: 'battleLeft',
    shipId,
    status,
    startingHull: combatant.startingHull,
    hull,
    maxHull,
    ...combatant.tally,
  })
}

/** Conditions live in the battle and go with it, as do the ships that came for it alone. Hull is the ship's own. */
export function closeBattle(tx: Transaction): void {
  const battle = battleIn(tx)
  const situations = allSituationsOf(tx.state, battle)
  const ships = situations.map(
    ({ ship: { id, hull, maxHull }, combatant: { side, startingHull }, status }) => ({
      shipId: id,
      side,
      status,
      startingHull,
      hull,
      maxHull,
    }),
  )
  const partyIds = ships.map(({ shipId }) => shipId)
  tx.log({ kind: 'battleEnded', partyIds, rounds: battle.round, winner: winnerOf(situations), ships })
  for (const situation of situations) if (!situation.combatant.withdrawn) logSummary(tx, situation)
  tx.remove('battles', battle.id)
  tx.softDelete(
    'ships',
    tx.all('ships').flatMap(({ id, temporary }) => (temporary ? id : [])),
  )
}

/** Takes a ship out of the battle with its summary. The battle ends with the last ship. */
export function withdraw(tx: Transaction, shipId: Id): void {
  if (partiesIn(tx).length === 1) return closeBattle(tx)
  standDown(tx, shipId)
  patchCombatant(tx, shipId, { withdrawn: true })
  logSummary(tx, situationIn(tx, shipId))
}
