import { searchKey } from '../core/lists'

/** Runs of text, of which the marked ones match the query. */
export type Snippet = { text: string; isMarked: boolean }[]

const [BEFORE, LENGTH] = [30, 150]

/** Folding changes the length of some words, and never the number of spaces. */
function placeIn(text: string, key: string, at: number): number {
  let [inText, inKey] = [0, 0]
  for (let space = key.indexOf(' '); space >= 0 && space < at; space = key.indexOf(' ', space + 1))
    [inText, inKey] = [text.indexOf(' ', inText) + 1, space + 1]
  return inText + at - inKey
}

/** The part of `text` around position `at` of its search key. */
export function snippetOf(text: string, key: string, at: number, words: readonly string[]): Snippet {
  const hit = placeIn(text, key, at)
  const early = Math.max(0, hit - BEFORE)
  const from = early === 0 ? 0 : early + text.slice(early, hit).indexOf(' ') + 1
  const letters = [...text.slice(from, from + LENGTH).replace(/\p{Surrogate}/gu, '')]
  const keys = letters.map(searchKey)
  const owners = keys.flatMap((each, index) => Array<number>(each.length).fill(index))
  const folded = keys.join('')
  const marked = new Set<number | undefined>()
  for (const word of words)
    for (let start = folded.indexOf(word); start >= 0; start = folded.indexOf(word, start + 1))
      for (let offset = 0; offset < word.length; offset++) marked.add(owners[start + offset])

  const runs: Snippet = from > 0 ? [{ text: '…', isMarked: false }] : []
  for (const [index, letter] of letters.entries()) {
    const last = runs.at(-1)
    // An accent stays with its letter.
    const isMarked = keys[index] === '' ? Boolean(last?.isMarked) : marked.has(index)
    if (last?.isMarked === isMarked) last.text += letter
    else runs.push({ text: letter, isMarked })
  }
  return from + LENGTH < text.length ? [...runs, { text: '…', isMarked: false }] : runs
}
