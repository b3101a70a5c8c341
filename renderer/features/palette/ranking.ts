import { searchKey } from '@shared/core/text/format'
import type { Offer } from '@renderer/ui/actions'

export interface Entry {
  offer: Offer
  /** Search keys: of the label, of the other words that find it, and of the detail. */
  label: string
  words: string
  detail: string
}

const MAKING = /^(new|add) /
/** The fewest letters of a verb that count as typing it. */
const VERB_LETTERS = 3

export const wordsOf = (query: string): string[] => searchKey(query).split(/\s+/).filter(Boolean)

export function entryOf(offer: Offer): Entry {
  const label = searchKey(offer.label)
  const words = `${searchKey(offer.words ?? '')}${MAKING.test(label) ? ' new add create' : ''}`
  return { offer, label, words, detail: searchKey(offer.detail ?? '') }
}

const startsWord = (key: string, word: string): boolean => key.startsWith(word) || key.includes(` ${word}`)

/** The other words are out of sight, so a match in the middle of one would look like no match at all. */
const isNamed = ({ label, words }: Entry, word: string): boolean =>
  label.includes(word) || startsWord(words, word)

const isVerb = ({ label, words }: Entry, word: string): boolean =>
  word.length >= VERB_LETTERS && (label.startsWith(word) || startsWord(words, word))

/** Labels that begin with the query, then those with words that do, then other matches. Ties keep their order. */
export function bestMatches(entries: readonly Entry[], query: string, most: number): Offer[] {
  const parts = wordsOf(query)
  const typed = parts.join(' ')
  const hits = entries.filter(
    (entry) =>
      parts.every((word) => isNamed(entry, word) || entry.detail.includes(word)) &&
      (!entry.offer.needsVerb || parts.some((word) => isVerb(entry, word))),
  )
  const ranks = [
    hits.filter(({ label }) => label.startsWith(typed)),
    hits.filter(({ label, words }) => startsWord(label, typed) || startsWord(words, typed)),
    hits.filter((entry) => parts.every((word) => isNamed(entry, word))),
    hits,
  ]
  return [...new Set(ranks.flatMap((rank) => rank.slice(0, most)))].slice(0, most).map(({ offer }) => offer)
}
