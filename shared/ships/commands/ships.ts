import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { clamp } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { freeName } from '../../core/text/freeName'
import type { Transaction } from '../../core/transaction'
import { placeBeside } from '../../places/staying'
import { battleOf, isInBattle } from '../morale/situation'
import type { Ship } from '../schema'
import { type Secrecy, startingVisibility } from '../../players/kinds'
import { quickShipFrom, templateFrom } from '../templates'
import { boardingBar } from '../text/battle'
import { withdraw } from './ending'
import { blankShip, shipVisibility, takeOnCrew } from './roles'

export type NewShip = Pick<Ship, 'name' | 'maxHull' | 'crewId'> & Partial<Pick<Ship, 'heads' | 'willBonus'>>

/** With no crew it is a quick ship. */
export const createShip: Command<NewShip, Id> = {
  run(tx, { name, maxHull, crewId, ...quick }) {
    const visibility = startingVisibility(tx.state.crews.get(crewId ?? ''))
    const { id } = tx.put('ships', { ...blankShip(tx.newId(), name, maxHull), visibility, ...quick })
    tx.log({ kind: 'shipCreated', shipId: id })
    takeOnCrew(tx, id, crewId)
    return id
  },
}

function mustBeInPort(tx: Transaction, { id, name }: Ship, what: string): void {
  if (isInBattle(tx.state, id)) refuse(`${name} is in a battle. Take it out first to change its ${what}.`)
}

export type ShipEdit = Partial<
  Pick<Ship, 'name' | 'notes' | keyof Secrecy | 'maxHull' | 'heads' | 'willBonus'>
>

export const editShip: Command<{ shipId: Id; fields: ShipEdit }> = {
  run(tx, { shipId, fields }) {
    const ship = tx.get('ships', shipId)
    const { maxHull = ship.maxHull } = fields
    if (maxHull !== ship.maxHull) mustBeInPort(tx, ship, 'hull points')
    // The damage taken stays, short of wrecking the ship.
    const hull = ship.hull === 0 ? 0 : clamp(ship.hull + maxHull - ship.maxHull, 1, maxHull)
    tx.patch('ships', shipId, { ...fields, hull })
    for (const field of Object.keys(fields) as (keyof ShipEdit)[])
      tx.log({ kind: 'shipChanged', shipId, field })
  },
}

export const setShipCrew: Command<{ shipId: Id; crewId: Id | null }> = {
  run(tx, { shipId, crewId }) {
    const ship = tx.get('ships', shipId)
    if (ship.crewId === crewId) return
    mustBeInPort(tx, ship, 'crew')
    tx.log({ kind: 'shipChanged', shipId, field: 'crewId' })
    takeOnCrew(tx, shipId, crewId)
  },
}

/** The copy is numbered and undamaged, which makes a squadron quick to set up. The crew stays on the original. */
export const duplicateShip: Command<{ shipId: Id }, Id> = {
  run(tx, { shipId }) {
    const ship = tx.get('ships', shipId)
    const name = freeName(ship.name, tx.state.ships.values())
    const { id } = tx.put('ships', {
      ...ship,
      ...(ship.crewId && quickShipFrom(templateFrom(tx.state, ship))),
      visibility: shipVisibility(tx.state, ship),
      id: tx.newId(),
      name,
      hull: ship.maxHull,
    })
    placeBeside(tx, shipId, id)
    tx.log({ kind: 'shipCopied', shipId: id, fromId: shipId })
    return id
  },
}

export const deleteShip: Command<{ shipId: Id }> = {
  run(tx, { shipId }) {
    const battle = battleOf(tx.state)
    const bar = battle && boardingBar(battle, shipId)
    if (bar) refuse(bar)
    tx.log({ kind: 'shipDeleted', shipId })
    if (isInBattle(tx.state, shipId)) withdraw(tx, shipId)
    tx.softDelete('ships', shipId)
  },
}
