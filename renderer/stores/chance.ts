import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { Chance } from '@shared/core/transaction'

const [seed = 0, salt = 0] = crypto.getRandomValues(new Uint32Array(2))
const generator = xoroshiro128plus(seed)
generator.jump()

let last = 0

/** Real dice, and ids that sort by time. The salt keeps two computers' ids apart. */
export const chance: Chance = {
  newId() {
    last = Math.max(last + 1, Date.now() * 1000)
    return last.toString(36).padStart(11, '0') + salt.toString(36).slice(-3)
  },
  die: (sides) => uniformInt(generator, 1, sides),
}
