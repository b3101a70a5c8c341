import { isBlank } from './cells'

const REMARK =
  /^(# |\/\/ |```|(notes?|source|legend) ?:|(last )?(updated|exported|generated|printed|prepared)( ?:| (on|at|by|from|with)\b| \d)|page \d+( of \d+)?$)/i
const DECORATION = /^[-–—=~#]{2,} *|(?<=\S) *(?::|[-–—=~#]{2,})$/g

/** The text of a row that has only one. */
export function loneText(cells: string[]): string | undefined {
  const filled = cells.filter((cell) => !isBlank(cell))
  return filled.length === 1 ? filled[0]?.trim() : undefined
}

/** "Officers:" and "--- Officers ---" without their marks. */
export const undecorated = (text: string): string => (text.length > 100 ? text : text.replace(DECORATION, ''))

/** What a row is, if it says itself that it is no member or entry. */
export function asideIn(cells: string[]): string | undefined {
  if (REMARK.test(loneText(cells) ?? '')) return 'a remark'
  const filled = cells.filter((cell) => !isBlank(cell))
  if (filled.every((cell) => /^[-:=_]{3,}$/.test(cell))) return 'a ruled line'
  return filled.every((cell) => /^[([]?\p{Sc}[)\]]?$/u.test(cell)) ? 'a row of units' : undefined
}
