import type { Person } from '../crews/personSchema'
import { headsOf } from '../crews/roster'

export interface Shares {
  heads: number
  each: number
  /** Cents that do not divide evenly stay in the fund. */
  paid: number
}

export function splitShares(cents: number, people: readonly Person[]): Shares {
  const heads = headsOf(people)
  const each = heads && Math.floor(cents / heads)
  return { heads, each, paid: each * heads }
}
