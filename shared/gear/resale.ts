import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { applyRate } from '../core/money'
import { priceRow } from '../standing/prices'
import { reputationOf } from '../standing/reputation'

export interface Offer {
  /** Before reputation. */
  resaleCents: number
  cents: number
}

/** What a buyer pays for gear of this list price, or null if they will not deal. A discount becomes a premium. */
export function offerFor(state: State, crewId: Id, factionId: Id | null, listCents: number): Offer | null {
  const { rules } = state.campaign
  const { markup } = priceRow(rules, factionId === null ? null : reputationOf(state, crewId, factionId))
  if (markup === null) return null
  const resaleCents = applyRate(listCents, rules.resale * 10_000)
  return { resaleCents, cents: Math.max(0, resaleCents - applyRate(resaleCents, markup)) }
}
