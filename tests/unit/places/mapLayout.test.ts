import { expect, test } from 'vitest'
import { MAP, mapLayout } from '@renderer/features/places/mapLayout'

const worldOf = (ways: number[][]): any => ({
  places: new Map(ways.flat().map((n) => [`p${n}`, { id: `p${n}`, parentId: null }])),
  routes: new Map(
    ways.map(([from, to], n) => [
      `r${n}`,
      { id: `r${n}`, fromId: `p${from}`, toId: `p${to}`, days: 1 + (n % 3) * 4 },
    ]),
  ),
})
const upTo = (length: number) => Array.from({ length }, (_, n) => n)

test.each(
  Object.entries({
    pair: [[0, 1]],
    star: upTo(7).map((n) => [0, n + 1]),
    ring: upTo(8).map((n) => [n, (n + 1) % 8]),
    web: upTo(8).flatMap((n) => upTo(n).map((other) => [n, other])),
  }),
)('the places of a %s lie on the map, clear of one another', (_, ways) => {
  const { points } = mapLayout(worldOf(ways), 'p0')
  expect(points).toHaveLength(new Set(ways.flat()).size)
  for (const [at, { x, y }] of points.entries()) {
    expect(Math.min(x, y, MAP.width - x, MAP.height - y)).toBeGreaterThan(40)
    for (const other of points.slice(at + 1)) expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(60)
  }
})
