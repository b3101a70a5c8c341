import type { State } from '../campaign/state'
import type { Words } from '../campaign/words'
import type { Id } from '../core/fields'
import { byName } from '../core/lists'
import { byRole } from '../crews/family'
import type { Crew } from '../crews/schema'
import type { Ship } from '../ships/schema'
import type { Whereabouts } from './schema'

export type Traveler = Crew | Ship

export const travelersOf = (state: State): Traveler[] => [
  ...byRole([...state.crews.values()].filter(({ archived }) => !archived)),
  ...byName([...state.ships.values()].filter(({ temporary }) => !temporary)),
]

/** Whom a crew or ship goes along with while it has no place of its own: its parent, or its crew. */
export const leaderOf = ({ crews, ships }: State, travelerId: Id): Id | null =>
  crews.get(travelerId)?.parentId ?? ships.get(travelerId)?.crewId ?? null

/** Its own whereabouts, or those of whom it goes along with. */
export function whereaboutsOf(state: State, travelerId: Id): Whereabouts | undefined {
  for (let id: Id | null = travelerId; id; id = leaderOf(state, id)) {
    const own = state.whereabouts.get(id)
    if (own) return own
  }
  return undefined
}

/** Null while it is on its way, or nowhere. */
export function placeIdOf(state: State, travelerId: Id): Id | null {
  const where = whereaboutsOf(state, travelerId)
  return where?.stops.length === 0 ? where.placeId : null
}

export function whereaboutsText(where: Whereabouts | undefined, { name, date }: Words): string {
  const end = where?.stops.at(-1)
  if (end) return `On the way to ${name(end.placeId)}, arriving ${date(end.date)}`
  return where?.placeId ? `At ${name(where.placeId)}` : ''
}
