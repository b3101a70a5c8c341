import { isBlank } from './cells'

const REMARK =
  /^(# |\/\/ |```|\*+ |(notes?|source|legend|key) ?:|(last )?(updated|exported|generated|printed)( ?:| (on|at|by|from|with)\b| \d)|page \d+( of \d+)?$)/i

/** Why a row that is no member or entry stands in a table, if it is such a row. */
export function asideIn(cells: string[]): string | undefined {
  const filled = cells.filter((cell) => !isBlank(cell))
  if (filled.length === 1 && REMARK.test(filled[0] ?? '')) return 'a remark'
  if (filled.every((cell) => /^[-:=_]{3,}$/.test(cell))) return 'a ruled line'
  return filled.every((cell) => /^[([]?\p{Sc}[)\]]?$/u.test(cell)) ? 'a row of units' : undefined
}
