import { forceLink, forceSimulation } from 'd3-force'
import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { byAge, clamp } from '@shared/core/lists'
import { placesAround } from '@shared/places/nesting'
import type { Place, Route } from '@shared/places/schema'
import { otherEnd, routesAt } from '@shared/places/ways'

export const MAP = { width: 400, height: 400 }
/** As many as have room for their names. */
const MOST_PLACES = 8
const REPULSION = 400
const NAME_ROOM = 64

export interface Point {
  place: Place
  x: number
  y: number
}

export interface MapLayout {
  centerId?: Id
  points: Point[]
  lines: { route: Route; source: Point; target: Point }[]
}

/** Stretches the points along one axis to fill the map, leaving a margin for their names. */
function fit(points: Point[], axis: 'x' | 'y', size: number, margin: number): void {
  const values = points.map((point) => point[axis])
  const [least, span] = [Math.min(...values), Math.max(...values) - Math.min(...values)]
  const scale = Math.min(2.4, (size - 2 * margin) / (span || 1))
  for (const point of points) point[axis] = size / 2 + (point[axis] - least - span / 2) * scale
}

/** Every pair repels, and the more where their names would touch. For so few, d3's own forces spend their time on a quadtree. */
function pushApart(points: readonly (Point & { vx: number; vy: number })[], alpha: number): void {
  for (const point of points)
    for (const other of points) {
      if (other === point) continue
      const x = point.x - other.x
      const y = point.y - other.y
      const apart = Math.sqrt(x * x + y * y) || 1
      const push = ((REPULSION * alpha) / apart + Math.max(0, NAME_ROOM - apart) / 2) / apart
      point.vx += x * push
      point.vy += y * push
    }
}

/** The places that are the fewest routes from one place, laid out so that longer routes look longer. */
export function mapLayout(world: Pick<State, 'places' | 'routes'>, nearId: Id | null): MapLayout {
  const routes = byAge(world.routes.values())
  const port = placesAround(world, nearId).find(({ id }) => routesAt(world, id).length > 0)
  const ids = new Set([port?.id ?? routes[0]?.fromId ?? ''])
  for (const id of ids)
    for (const route of routesAt(world, id)) if (ids.size < MOST_PLACES) ids.add(otherEnd(route, id))

  // The simulation places a point whose position is not a number.
  const points = byAge([...ids].flatMap((id) => world.places.get(id) ?? [])).map((place) => ({
    place,
    x: NaN,
    y: NaN,
    vx: 0,
    vy: 0,
  }))
  const byId = new Map(points.map((point) => [point.place.id, point]))
  const lines = routes.flatMap((route) => {
    const [source, target] = [byId.get(route.fromId), byId.get(route.toId)]
    return source && target ? { route, source, target } : []
  })
  forceSimulation(points)
    .force(
      'routes',
      forceLink(lines).distance(({ route }) => clamp(45 + route.days * 6, 45, 120)),
    )
    .force('apart', (alpha) => pushApart(points, alpha))
    .stop()
    .tick(120)
  fit(points, 'x', MAP.width, 56)
  fit(points, 'y', MAP.height - 12, 46)
  return { centerId: port?.id, points, lines }
}
