import { expect, it } from 'vitest'
import { seededChance } from '@shared/campaign/workbench'
import { blankPlace } from '@shared/places/blank'
import type { Route } from '@shared/places/schema'
import { shortestWay } from '@shared/places/ways'

const byId = <Item extends { id: string }>(items: Item[]) => new Map(items.map((item) => [item.id, item]))
const route = (fromId: string, toId: string, days: number, fareCents = 0, hidden = false): Route => ({
  id: `${fromId}.${toId}.${days}.${fareCents}`,
  ...{ fromId, toId, days, fareCents, hidden },
})

/** Every way that visits no place twice. */
function allWays(
  routes: Route[],
  visited: string[],
  toId: string,
): { days: number; fareCents: number; ids: string[] }[] {
  const at = visited.at(-1)
  if (at === toId) return [{ days: 0, fareCents: 0, ids: visited }]
  return routes.flatMap(({ fromId: a, toId: b, days, fareCents }) => {
    const next = a === at ? b : b === at ? a : null
    if (!next || visited.includes(next)) return []
    return allWays(routes, [...visited, next], toId).map((way) => ({
      ...way,
      days: way.days + days,
      fareCents: way.fareCents + fareCents,
    }))
  })
}

it('finds the quickest way, and of those the cheapest, as trying every way does', () => {
  const { die } = seededChance(7)
  const ids = [...'abcdefg']
  const places = byId(ids.map((id) => blankPlace(id, id)))
  const found = new Set<boolean>()
  for (let round = 0; round < 400; round++) {
    const made = Array.from({ length: die(12) }, () =>
      route(ids[die(7) - 1]!, ids[die(7) - 1]!, die(4) - 1, die(3) - 1, die(5) === 1),
    )
    const routes = byId(made.filter(({ fromId, toId }) => fromId !== toId))
    const secret = die(2) === 1
    const usable = [...routes.values()].filter(({ hidden }) => secret || !hidden)
    const ways = allWays(usable, ['a'], 'g').sort((x, y) => x.days - y.days || x.fareCents - y.fareCents)
    const way = shortestWay({ places, routes }, 'a', 'g', secret)
    found.add(way !== null)
    expect(way && [way.days, way.fareCents]).toEqual(ways[0] ? [ways[0].days, ways[0].fareCents] : null)
    if (way)
      expect(ways).toContainEqual({
        days: way.days,
        fareCents: way.fareCents,
        ids: ['a', ...way.stops.map(({ placeId }) => placeId)],
      })
  }
  expect(found.size).toBe(2)
})

it('lends a place’s routes to what lies in it, and takes no shortcut through a region', () => {
  const parents = { region: null, port: 'region', bar: 'port', dock: 'port', moon: 'region', lost: 'region' }
  const places = byId(Object.entries(parents).map(([id, parentId]) => ({ ...blankPlace(id, id), parentId })))
  const world = { places, routes: byId([route('port', 'moon', 3)]) }
  expect(shortestWay(world, 'moon', 'bar')?.stops).toEqual([{ placeId: 'bar', days: 3 }])
  expect(shortestWay(world, 'dock', 'bar')?.days).toBe(0)
  expect(shortestWay(world, 'bar', 'lost')).toBeNull()
})
