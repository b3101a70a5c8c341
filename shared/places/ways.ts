import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, groupBy } from '../core/lists'
import { placesAround } from './nesting'
import type { Route } from './schema'

type World = Pick<State, 'places' | 'routes'>

export interface Way {
  days: number
  fareCents: number
  /** Each place on the way, with the days from the start. The last is the destination. */
  stops: { placeId: Id; days: number }[]
}

export const otherEnd = ({ fromId, toId }: Route, placeId: Id): Id => (fromId === placeId ? toId : fromId)

export const routesAt = ({ routes }: World, placeId: Id): Route[] =>
  byAge([...routes.values()].filter(({ fromId, toId }) => fromId === placeId || toId === placeId))

interface Reached {
  placeId: Id
  days: number
  fareCents: number
  previous?: Reached
}

const isBetter = (a: Reached, b: Reached): boolean => (a.days - b.days || a.fareCents - b.fareCents) < 0

/** Dijkstra's algorithm. */
function search(exits: ReadonlyMap<Id, { route: Route }[]>, startId: Id, endId: Id): Reached | undefined {
  const done = new Set<Id>()
  const frontier = new Map<Id, Reached>([[startId, { placeId: startId, days: 0, fareCents: 0 }]])
  while (frontier.size > 0) {
    const here = [...frontier.values()].reduce((best, each) => (isBetter(each, best) ? each : best))
    if (here.placeId === endId) return here
    frontier.delete(here.placeId)
    done.add(here.placeId)
    for (const { route } of exits.get(here.placeId) ?? []) {
      const placeId = otherEnd(route, here.placeId)
      const [days, fareCents] = [here.days + route.days, here.fareCents + route.fareCents]
      const [next, known] = [{ placeId, days, fareCents, previous: here }, frontier.get(placeId)]
      if (!done.has(placeId) && (!known || isBetter(next, known))) frontier.set(placeId, next)
    }
  }
  return undefined
}

/**
 * The way of the fewest days, and of those the cheapest. A place with no routes of its own uses those of the
 * nearest place around it that has some. Null if there is no way.
 */
export function shortestWay(world: World, fromId: Id, toId: Id, secretRoutes: boolean = false): Way | null {
  const ends = byAge(world.routes.values())
    .filter(({ hidden }) => secretRoutes || !hidden)
    .flatMap((route) => [route.fromId, route.toId].map((placeId) => ({ placeId, route })))
  const exits = groupBy(ends, ({ placeId }) => placeId)
  const portOf = (id: Id): Id => placesAround(world, id).find((place) => exits.has(place.id))?.id ?? id

  const end = search(exits, portOf(fromId), portOf(toId))
  if (!end) return null
  const stops = [{ placeId: toId, days: end.days }]
  for (let each = end.previous; each?.previous; each = each.previous)
    stops.push({ placeId: each.placeId, days: each.days })
  return { days: end.days, fareCents: end.fareCents, stops: stops.reverse() }
}
