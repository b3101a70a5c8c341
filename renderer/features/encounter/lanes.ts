import { sum } from '@shared/core/lists'

const MOST_LANES = 3

/** How many columns each side gets for its crews, so that the tallest column is as short as it can be. */
export function lanesFor(sizes: readonly number[]): number[] {
  for (let rows = 1; ; rows++) {
    const lanes = sizes.map((size) => Math.ceil(size / rows))
    if (sum(lanes, (each) => each) <= MOST_LANES) return lanes
  }
}
