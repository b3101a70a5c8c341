import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import { splitRow } from '../../crews/commands/rows'
import { inPickingOrder } from '../../crews/commitments'
import { isInAction } from '../../crews/member'
import { STANDARD_STATIONS } from '../kinds'
import { aboard } from '../morale/aboard'
import type { Ship } from '../schema'
import { OPEN, stricter, type Visibility } from '../../players/kinds'
import { crewVisibility } from '../../crews/family'
import { combatantOf } from '../morale/situation'
import { patchCombatant } from './fight'

export const holdsPost = (ship: Ship, personId: Id): boolean =>
  [
    [ship.captainId],
    ship.chain,
    ...Object.values(ship.auras),
    ...ship.stations.map((each) => each.personIds),
  ].some((ids) => ids.includes(personId))

/** Rewrites every list of people that a ship keeps. The captain becomes the first that `replace` gives. */
export function recast(ship: Ship, replace: (personId: Id) => Id[]): Ship {
  const { chaplain, officer, resilience } = ship.auras
  return {
    ...ship,
    captainId: (ship.captainId && replace(ship.captainId)[0]) ?? null,
    chain: ship.chain.flatMap(replace),
    stations: ship.stations.map((each) => ({ ...each, personIds: each.personIds.flatMap(replace) })),
    auras: {
      chaplain: chaplain.flatMap(replace),
      officer: officer.flatMap(replace),
      resilience: resilience.flatMap(replace),
    },
  }
}

export const blankShip = (id: Id, name: string, maxHull: number): Ship => ({
  id,
  name,
  ...OPEN,
  notes: '',
  maxHull,
  hull: maxHull,
  crewId: null,
  heads: 10,
  willBonus: 0,
  temporary: false,
  captainId: null,
  chain: [],
  stations: STANDARD_STATIONS.map((station) => ({ ...station, personIds: [] })),
  auras: { chaplain: [], officer: [], resilience: [] },
})

/** A ship of a secret crew is as secret as the crew. */
export function shipVisibility(state: State, ship: Ship): Visibility {
  const crew = state.crews.get(ship.crewId ?? '')
  return crew ? stricter(ship.visibility, crewVisibility(state, crew)) : ship.visibility
}

/**
 * Clears every post for a new crew, or for none. The first head in action commands and the second is next,
 * since a ship with no second surrenders the moment that its captain falls.
 */
export function takeOnCrew(tx: Transaction, shipId: Id, crewId: Id | null): void {
  const ship = { ...recast(tx.get('ships', shipId), () => []), crewId }
  // A ship that has left a running battle does not hand its old crew's fear to the new one.
  if (combatantOf(tx.state, shipId)) patchCombatant(tx, shipId, { cohorts: [] })
  if (crewId === null) return void tx.put('ships', { ...ship, captainId: 'captain', chain: ['mate'] })
  tx.get('crews', crewId)
  tx.put('ships', ship)
  const [captainId = null, ...chain] = [0, 1].flatMap((place) => {
    const person = inPickingOrder(tx, aboard(tx.state, ship).filter(isInAction))[place]
    return person ? splitRow(tx, person.id, 1) : []
  })
  tx.patch('ships', shipId, { captainId, chain })
}
