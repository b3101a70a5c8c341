import { isBlank } from './cells'
import { type Field, MONEY_FIELDS } from './columns'

const REMARK =
  /^(# |\/\/ |```|\*+ |(notes?|source|legend|key) ?:|(last )?(updated|exported|generated|printed|prepared)( ?:| (on|at|by|from|with)\b| \d)|page \d+( of \d+)?$)/i
const PROSE = /(^| )\p{Ll}+ (.* )?\p{Ll}{2}/u
const ENOUGH_FOR_A_ROW: Field[] = ['name', 'note', ...MONEY_FIELDS]
const DECORATION = /^[-–—=~#]{2,} *|(?<=\S) *(?::|[-–—=~#]{2,})$/g

/** The text of a row that has only one. */
export function loneText(cells: string[]): string | undefined {
  const filled = cells.filter((cell) => !isBlank(cell))
  return filled.length === 1 ? filled[0]?.trim() : undefined
}

/** "Officers:" and "--- Officers ---" without their marks. */
export const undecorated = (text: string): string => (text.length > 100 ? text : text.replace(DECORATION, ''))

/** Words that stand under the table, and apart from it. Where a name or a note belongs, it takes a whole sentence. */
export function isFootnote(text: string, field: Field | null | undefined): boolean {
  if (/^\(.*\)$/.test(text) && /\p{L}{4}/u.test(text)) return true
  if (!field) return /\p{L}/u.test(text)
  return text.length < 1000 && PROSE.test(text) && (/[.!]$/.test(text) || !ENOUGH_FOR_A_ROW.includes(field))
}

/** Why a row that is no member or entry stands in a table, if it is such a row. */
export function asideIn(cells: string[]): string | undefined {
  const lone = loneText(cells) ?? ''
  const isSentence = /[.!?]$/.test(lone) && lone.split(' ').length > 7
  if (REMARK.test(lone) || isSentence) return 'a remark'
  const filled = cells.filter((cell) => !isBlank(cell))
  if (filled.every((cell) => /^[-:=_]{3,}$/.test(cell))) return 'a ruled line'
  return filled.every((cell) => /^[([]?\p{Sc}[)\]]?$/u.test(cell)) ? 'a row of units' : undefined
}
