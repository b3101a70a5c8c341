import { sum } from '@shared/core/lists'

/** How many columns each side gets for its crews, so that the tallest column is as short as it can be. */
export function lanesFor(sizes: readonly number[], room: number): number[] {
  const most = Math.max(room, sizes.filter(Boolean).length)
  for (let rows = 1; ; rows++) {
    const lanes = sizes.map((size) => Math.ceil(size / rows))
    if (sum(lanes, (each) => each) <= most) return lanes
  }
}
