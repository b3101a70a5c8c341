import { searchKey } from '../core/lists'
import type { Person } from '../crews/personSchema'

// In a script that puts no spaces between words, each character counts as one. A hyphen is only a gap.
const LETTERS = '\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}'
const WORD = new RegExp(`([${LETTERS}][${LETTERS}\\p{M}]*)|[^\\s\\-‐‑–]`, 'gu')

interface Word {
  /** The same whatever its case, accents or kind of apostrophe. */
  key: string
  start: number
  end: number
}

const wordsOf = (text: string): Word[] =>
  [...text.matchAll(WORD)].map(({ 0: word, 1: letters, index }) => ({
    key: letters ? searchKey(letters) : word.replace(/[’‘ʼ]/, "'"),
    start: index,
    end: index + word.length,
  }))

/** The same for every way of typing a name: "The Pilgrims’ Way" and "pilgrims' way". */
export const bareName = (name: string): string =>
  wordsOf(name.normalize())
    .map(({ key }) => key)
    .join(' ')
    .replace(/^the /, '')

/** Replaces each name in a text, with any "the" before it, by what `replacer` gives for its `bareName`. */
type NameReplacer = (text: string, replacer: (name: string, found: string) => string) => string

/** Goes word by word and takes the longest name. One pattern of a thousand names takes seconds to compile. */
export function nameReplacer(bareNames: ReadonlySet<string>): NameReplacer {
  const beginnings = new Set<string>()
  for (const name of bareNames)
    name.split(' ').forEach((_, index, words) => beginnings.add(words.slice(0, index + 1).join(' ')))

  function nameAt(words: Word[], first: number): { name: string; last: Word } | undefined {
    let longest
    for (let [index, name] = [first, '']; index < words.length; index++) {
      const last = words[index] as Word
      name += name ? ` ${last.key}` : last.key
      if (!beginnings.has(name)) break
      if (bareNames.has(name)) longest = { name, last }
    }
    return longest
  }

  return (typed, replacer) => {
    const text = typed.normalize()
    const words = wordsOf(text)
    let [result, done] = ['', 0]
    for (const [index, { key, start }] of words.entries()) {
      const found = start >= done && ((key === 'the' && nameAt(words, index + 1)) || nameAt(words, index))
      if (!found) continue
      result += text.slice(done, start) + replacer(found.name, text.slice(start, found.last.end))
      done = found.last.end
    }
    return done === 0 ? typed : result + text.slice(done)
  }
}

/** A row called just "Guards" or "Crew" has a plain word for a name, which gives nothing away. */
export const hasOwnName = ({ name, count }: Pick<Person, 'name' | 'count'>): boolean =>
  count === 1 || bareName(name).includes(' ')
