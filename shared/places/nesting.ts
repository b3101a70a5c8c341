import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byName, groupBy } from '../core/lists'
import type { Place } from './schema'

type Places = Pick<State, 'places'>

/** The place and all that it lies in, from the inside out. */
export function placesAround({ places }: Places, placeId: Id | null): Place[] {
  const around: Place[] = []
  for (let place = places.get(placeId ?? ''); place; place = places.get(place.parentId ?? ''))
    around.push(place)
  return around
}

export interface PlaceRow {
  place: Place
  depth: number
  hasChildren: boolean
}

/** All that lies in `rootId`, or every place: each is followed by what is inside it, unless it is folded. */
export function placeTree(
  { places }: Places,
  rootId: Id | null = null,
  folded?: ReadonlySet<Id>,
): PlaceRow[] {
  const children = groupBy(byName(places.values()).reverse(), ({ parentId }) => parentId)
  const rowsIn = (id: Id | null, depth: number): PlaceRow[] =>
    (children.get(id) ?? []).map((place) => ({ place, depth, hasChildren: children.has(place.id) }))
  const [rows, waiting]: [PlaceRow[], PlaceRow[]] = [[], rowsIn(rootId, 0)]
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    rows.push(row)
    if (!folded?.has(row.place.id))
      for (const child of rowsIn(row.place.id, row.depth + 1)) waiting.push(child)
  }
  return rows
}

/** The ids of a place and of all inside it. */
export const idsWithin = (state: Places, placeId: Id): Set<Id> =>
  new Set([placeId, ...placeTree(state, placeId).map(({ place }) => place.id)])
