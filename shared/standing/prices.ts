import type { HouseRules } from '../campaign/houseRulesSchema'
import { applyRate } from '../core/money'
import { WORST_REPUTATION } from './reputation'

export type PriceRow = HouseRules['prices'][number]

const LIST_PRICE: PriceRow = { markup: 0, gifts: false }

/** Strangers pay the list price. */
export const priceRow = (rules: HouseRules, reputation: number | null): PriceRow =>
  (reputation === null ? undefined : rules.prices[reputation - WORST_REPUTATION]) ?? LIST_PRICE

export interface Quote {
  listCents: number
  /** Negative for a discount. */
  markupCents: number
  cents: number
}

/** What a whole order costs, or null when the crew is locked out. */
export function quote({ markup }: PriceRow, eachCents: number, quantity: number): Quote | null {
  if (markup === null) return null
  const listCents = eachCents * quantity
  const markupCents = applyRate(listCents, markup)
  return { listCents, markupCents, cents: listCents + markupCents }
}
