import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import { winnerOf } from '../morale/sides'
import { allSituationsOf, type Situation } from '../morale/situation'
import { idsInUse } from '../../core/inUse'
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

/** Removes the ships that came for the battle alone. One that the GM has put work into since, such as a prize, is kept. */
function dismissTemporary(tx: Transaction): void {
  const used = idsInUse(tx, 'ships')
  for (const { id: shipId, notes, crewId } of tx.all('ships').filter(({ temporary }) => temporary)) {
    if (notes || crewId || used.has(shipId)) {
      tx.patch('ships', shipId, { temporary: false })
      tx.notify({ kind: 'shipKept', shipId })
    } else tx.softDelete('ships', shipId)
  }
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
  dismissTemporary(tx)
}

/** Takes a ship out of the battle with its summary. The battle ends with the last ship. */
export function withdraw(tx: Transaction, shipId: Id): void {
  if (partiesIn(tx).length === 1) return closeBattle(tx)
  standDown(tx, shipId)
  patchCombatant(tx, shipId, { withdrawn: true })
  logSummary(tx, situationIn(tx, shipId))
}
