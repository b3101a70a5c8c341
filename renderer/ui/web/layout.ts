import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force'
import { groupBy } from '@shared/core/lists'
import type { Tie } from '@shared/standing/reputation'

export interface Layout {
  /** The least room, in pixels, in which no two nodes touch. */
  width: number
  height: number
  /** From 0 to 1 across that room. */
  spots: Map<string, { x: number; y: number }>
}

const RADIUS = 42
/** A node is wider than it is tall, for its name. */
const STRETCH = 1.75

function alongTies(keys: readonly string[], ties: readonly Tie[]): string[] {
  const ends = groupBy(
    ties.flatMap(({ from, to }) => [
      { from, to },
      { from: to, to: from },
    ]),
    ({ from }) => from,
  )
  const found = new Set<string>()
  const waiting = keys.toReversed()
  for (let key = waiting.pop(); key !== undefined; key = waiting.pop())
    if (!found.has(key)) {
      found.add(key)
      for (const { to } of ends.get(key) ?? []) waiting.push(to)
    }
  return [...found]
}

/** The same keys and ties in the same order always give the same picture, since d3 seeds its own chance. */
export function layOut(keys: readonly string[], ties: readonly Tie[]): Layout {
  // Starting on a circle, each beside those it is tied to, leaves few lines crossed.
  const nodes = alongTies(keys, ties).map((key, place) => {
    const [angle, radius] = [(2 * Math.PI * place) / keys.length, RADIUS * Math.sqrt(keys.length)]
    return { key, x: radius * Math.cos(angle), y: radius * Math.sin(angle) }
  })
  const links = ties.map(({ from, to, stance }) => ({ source: from, target: to, stance }))
  const ticks = keys.length > 60 ? 80 : 200
  const tied = forceLink<(typeof nodes)[number], (typeof links)[number]>(links)
    .id(({ key }) => key)
    .distance(({ stance }) => (stance === 'ally' ? 95 : 125))
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / ticks))
    .force('ties', tied)
    .force('spread', forceManyBody().strength(-260))
    .force('x', forceX().strength(0.09))
    .force('y', forceY().strength(0.12))
    .force('room', forceCollide(RADIUS).iterations(2))
    .tick(ticks)

  function span(axis: 'x' | 'y'): { size: number; of(value: number): number } {
    const values = nodes.map((node) => node[axis])
    const least = Math.min(...values)
    const size = Math.max(least, ...values) - least || 0
    return { size, of: (value) => (size < 1 ? 0.5 : (value - least) / size) }
  }
  const [across, down] = [span('x'), span('y')]
  return {
    width: across.size * STRETCH,
    height: down.size,
    spots: new Map(nodes.map(({ key, x, y }) => [key, { x: across.of(x), y: down.of(y) }])),
  }
}

/** The `most` keys that are fewest ties away from `start`, itself among them. */
export function around(start: string, ties: readonly Tie[], most: number): Set<string> {
  const found = new Set([start])
  for (const key of found)
    for (const { from, to } of ties)
      if (found.size < most && (from === key || to === key)) found.add(from).add(to)
  return found
}
