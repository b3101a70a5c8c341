import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { Die } from './dice'

/** Gives the same throws for the same seed. */
export function seededDie(seed: number): Die {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  return (sides) => uniformInt(generator, 1, sides)
}
