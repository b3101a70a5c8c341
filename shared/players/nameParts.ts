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
