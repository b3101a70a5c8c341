import { searchKey } from '../core/lists'

/** One word of a text, as each of the stems that it could be a form of. The first is its own. */
export type Word = readonly string[]

// Where a script has no spaces, the segmenter's cuts depend on the neighbors, so each character counts as a word.
const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}'
const PIECE = new RegExp(`[${UNSPACED}\\p{Extended_Pictographic}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, 'gu')

/** Applied in order, to both a name and a text, so that "Navy" and "Navies" meet. */
const ENDINGS: [RegExp, string][] = [
  [/(?<=[a-z]{2})ies?$/, 'y'],
  [/(?<=[a-z]{2}(?:[sxz]|[cs]h))es?$/, ''],
  [/(?<=[a-z][a-rt-z])s$/, ''],
  [/(?<=\p{sc=Cyrillic}{3})(?:[ая]ми|[ое]го|[ое]му|[аеиоуыюя][аеиоуыюявмх]|[аеиоуыьюя])$/u, ''],
  [/(?<=\p{sc=Greek}{3})(?:ου|ων|[αεηιοω]σ?)$/u, ''],
]
const stemOf = (word: string): string => ENDINGS.reduce((stem, [end, by]) => stem.replace(end, by), word)

/** Arabic and Hebrew join "and", "to" and the like to the start of a word. */
const PARTICLE = /^[وفبلكוהבלמשכ](?=...)/u
const LONGEST_ENDING = 3

function wordOf(piece: string): Word {
  const word = piece.normalize()
  // Any short ending counts after a stem too long to begin another word by chance: "Tharsian", but not "Adam".
  const shortest = /^\p{sc=Hangul}/u.test(word) ? 2 : 5
  const cut = Array.from({ length: LONGEST_ENDING }, (_, index) => word.slice(0, -1 - index))
  const forms = [word, word.replace(PARTICLE, ''), ...cut.filter((each) => each.length >= shortest)]
  return [...new Set(forms.map(stemOf))]
}

let segmenter: Intl.Segmenter | undefined

const POSSESSIVE = /'s(?![a-z])/g

function segment(run: string): Word[] {
  // The segmenter never cuts between two of these letters and digits, so most runs can do without it.
  if (/^[ -_a-~]*$/.test(run))
    return (
      run
        .toLowerCase()
        .replace(POSSESSIVE, '')
        .match(/[a-z0-9]+/g) ?? []
    ).map(wordOf)
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' })
  const plain = searchKey(run.normalize('NFKC').replace(/\p{Cf}/gu, '')).replace(POSSESSIVE, '')
  return [...segmenter.segment(plain)].flatMap(({ segment }) => (segment.match(PIECE) ?? []).map(wordOf))
}

// The segmenter is slow, and most runs between spaces recur.
const segmented = new Map<string, Word[]>()
const MOST_RUNS = 200_000

/** The same whatever the letter case, accents, punctuation or spacing. */
export function wordsOf(text: string): Word[] {
  if (segmented.size > MOST_RUNS) segmented.clear()
  const words: Word[] = []
  for (const run of text.split(/\s+/)) {
    let found = segmented.get(run)
    if (!found) segmented.set(run, (found = segment(run)))
    for (const word of found) words.push(word)
  }
  return words
}

/** A name's stems, without a leading "The". */
export function stemsOf(name: string): string[] {
  const stems = wordsOf(name).map(([stem = '']) => stem)
  return stems.length > 1 && stems[0] === 'the' ? stems.slice(1) : stems
}

/** The words of three letters or more that begin with a capital. */
export const capitalizedIn = (text: string): string[] =>
  text.match(/(?<!\p{L})\p{Lu}[\p{L}\p{M}]{2,}/gu) ?? []
