import { EVERYDAY, NOT_NAMES } from './commonWords'
import { capitalizedIn, stemsOf } from './nameWords'

interface Part {
  word: string
  key: string
}

function split(name: string): Part[] {
  if (!/\s/.test(name)) return []
  const words = capitalizedIn(name).map((word) => ({ word, key: stemsOf(word).join(' ') }))
  const bare = name.replace(/^the\s+/i, '')
  return words.filter(({ word, key }) => {
    if (NOT_NAMES.has(key)) return false
    if (!bare.startsWith(word)) return true
    // A first word may only describe them, as in "Red Sonja" or "Laser Gunner".
    return !EVERYDAY.has(key) && !NOT_NAMES.has(stemsOf(bare.slice(word.length))[0] ?? '')
  })
}

// Each change asks for every name.
const remembered = new Map<string, Part[]>()
const MOST_NAMES = 50_000

/** The words of a person's name by which they may be called: "Vex" and "Harlan" of "Captain Vex Harlan". */
export function partsOf(name: string): readonly Part[] {
  if (remembered.size > MOST_NAMES) remembered.clear()
  let parts = remembered.get(name)
  if (!parts) remembered.set(name, (parts = split(name)))
  return parts
}

const QUOTED = /(?<![\p{L}\p{N}])["“„«'‘]([^"“”„«»]+?)["”“»'’](?![\p{L}\p{N}])/gu
const ALSO_CALLED = /[\s,(]+(?:aka|a\.k\.a\.?|alias|(?:also )?known as|also called)\s+/i

/** The nicknames written into a name, in quotes or after "aka", and the name without them. */
export function nicknamesIn(name: string): { name: string; isPart?: true }[] {
  const [first = '', ...others] = name.split(ALSO_CALLED)
  const quoted = [...first.matchAll(QUOTED)].map(([, nickname = '']) => nickname)
  if (others.length + quoted.length === 0) return []
  const bare = first.replace(QUOTED, '')
  // One word before a quotation, as in Operation "Nightfall", only says what kind of thing it is.
  const isName = quoted.length === 0 || stemsOf(bare).length > 1 || /[(,]/.test(bare)
  return [...(isName ? [bare] : []), ...quoted, ...others]
    .map((each) => each.replace(/[\s(),"“”]+/g, ' ').trim())
    .map((each) => (NOT_NAMES.has(stemsOf(each).join(' ')) ? { name: each, isPart: true } : { name: each }))
}
