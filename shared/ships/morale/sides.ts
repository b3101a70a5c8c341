import type { State } from '../../campaign/state'
import { type Side, SIDES } from '../../core/sides'
import type { Ship } from '../schema'
import { headsOf, rosterOf } from '../../crews/roster'
import { aboard } from './aboard'
import type { Situation } from './situation'

/** Ships act side by side, and within a side in the order that they joined. */
export const whoseTurn = (situations: readonly Situation[]): Situation | undefined =>
  SIDES.flatMap((side) => situations.filter(({ combatant }) => combatant.side === side)).find(
    ({ status, combatant }) => status === 'fighting' && !combatant.done,
  )

/** The other ships that this ship's crew mans. */
export const sisterShips = (state: State, { id, crewId }: Pick<Ship, 'id' | 'crewId'>): Ship[] =>
  crewId ? [...state.ships.values()].filter((each) => each.crewId === crewId && each.id !== id) : []

/** The ships of other crews, such as a sub-crew or the crew above, that have some of this crew's people aboard. */
export function sharedHands(state: State, { crewId }: Pick<Ship, 'crewId'>): { ship: Ship; heads: number }[] {
  const crew = state.crews.get(crewId ?? '')
  const own = new Set(crew && rosterOf(state, crew))
  return [...state.ships.values()]
    .filter((ship) => ship.crewId !== crewId)
    .map((ship) => ({ ship, heads: headsOf(aboard(state, ship).filter((person) => own.has(person))) }))
    .filter(({ heads }) => heads > 0)
}

/** A side has won once it had an enemy and fights on alone. Neutrals do not count. */
export function winnerOf(situations: readonly Situation[]): Side | null {
  const opposed = situations.filter(({ combatant }) => combatant.side !== 'neutral')
  const [holder, rival] = new Set(
    opposed.filter(({ status }) => status === 'fighting').map(({ combatant }) => combatant.side),
  )
  return holder && !rival && opposed.some(({ combatant }) => combatant.side !== holder) ? holder : null
}
