import { matcher, searchKey } from '@shared/core/text/format'
import type { Offer } from '@renderer/ui/actions'

export interface Entry {
  offer: Offer
  /** Search keys: of the label, of the label and its other words, and of those and the detail. */
  label: string
  words: string
  all: string
}

export function entryOf(offer: Offer): Entry {
  const label = searchKey(offer.label)
  const words = offer.words ? `${label} ${searchKey(offer.words)}` : label
  return { offer, label, words, all: `${words} ${searchKey(offer.detail ?? '')}` }
}

/** Labels that begin with the query, then those with words that do, then other matches. Ties keep their order. */
export function bestMatches(entries: readonly Entry[], query: string, most: number): Offer[] {
  const typed = searchKey(query.trim())
  const matches = matcher(typed)
  const hits = entries.filter(({ all }) => matches(all))
  const ranks = [
    hits.filter(({ label }) => label.startsWith(typed)),
    hits.filter(({ words }) => ` ${words}`.includes(` ${typed}`)),
    hits.filter(({ words }) => matches(words)),
    hits,
  ]
  return [...new Set(ranks.flatMap((rank) => rank.slice(0, most)))].slice(0, most).map(({ offer }) => offer)
}
