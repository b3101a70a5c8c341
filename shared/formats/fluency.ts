import { FLUENCIES, type Fluency } from '../crews/kinds'

const MARK = 'native|fluent|accented|broken|none|spoken|written|only|(?:il|semi-)?literate|withheld'
const MARKS = new RegExp(`[([](?:[ ,;:/&-]*(?:${MARK}))+ *[)\\]]$|[:,–-] *(?:native|accented|broken)$`, 'i')

/** Parts "French (broken, withheld)" into the name and what is said of it. "Chinese (Wu)" is all name. */
export function splitMarks(text: string): { name: string; marks: string } {
  const marks = MARKS.exec(text)
  return { name: text.slice(0, marks?.index).trim(), marks: marks?.[0].toLowerCase() ?? '' }
}

const bestIn = (parts: string[]): Fluency | undefined =>
  FLUENCIES.findLast((level) => parts.some((part) => part.includes(level)))

/**
 * The level in "Accented/Native" or "Written: Native; Spoken: Broken". Speech counts, and comes first where
 * neither is named. A language that is only read has its written level.
 */
export function fluencyIn(text: string): Fluency | undefined {
  const parts = text.toLowerCase().split(/[,;/]/)
  const spoken = parts.filter((part) => part.includes('spoken'))
  const unnamed = parts.filter((part) => !part.includes('written') && bestIn([part]))
  return bestIn(spoken.length > 0 ? spoken : unnamed.slice(0, 1)) ?? bestIn(parts)
}
