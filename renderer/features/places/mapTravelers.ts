import type { State } from '@shared/campaign/state'
import { groupBy } from '@shared/core/lists'
import { placesAround } from '@shared/places/nesting'
import { type Traveler, travelersOf } from '@shared/places/whereabouts'
import type { Point } from './mapLayout'

/** Those at one place, or on one route from it. */
export interface MapGroup {
  from: Point
  to?: Point
  travelers: Traveler[]
}

/** Leaves out those who only go along with their parent or their crew. */
export function mapTravelers(state: State, points: readonly Point[]): MapGroup[] {
  const byId = new Map(points.map((point) => [point.place.id, point]))
  const pointOf = (placeId: string | null = null): Point | undefined =>
    placesAround(state, placeId).flatMap(({ id }) => byId.get(id) ?? [])[0]
  const found = travelersOf(state).flatMap((traveler) => {
    const where = state.whereabouts.get(traveler.id)
    const [from, next] = [pointOf(where?.placeId), pointOf(where?.stops[0]?.placeId)]
    return from ? { traveler, from, to: next === from ? undefined : next } : []
  })
  return [...groupBy(found, ({ from, to }) => `${from.place.id} ${to?.place.id}`).values()].flatMap(
    (group) =>
      group[0]
        ? { from: group[0].from, to: group[0].to, travelers: group.map(({ traveler }) => traveler) }
        : [],
  )
}
