import type { RowEdit } from '@shared/crews/commands/members'
import type { AlikeRows } from '@shared/crews/roster'
import { integer, optionalDecimal, optionalInteger } from '@renderer/stores/codecs'
import { mapBlock } from '@renderer/ui/pastedBlock'
import { FOLLOWING_SCORES, ROSTER_COLUMNS } from './rosterColumns'

/** Several cells, the first of which is no name or title. */
export const isBlockOfFigures = (text: string): boolean =>
  /[\t\n]/.test(text.trim()) && !/^[^\t\n]*\p{L}/u.test(text)

/** Lays a block over the roster's figures, from column `left` of the first of `rows`. */
export function pastedScores(text: string, rows: readonly AlikeRows[], left: number): RowEdit[] {
  const columns = ROSTER_COLUMNS.slice(left).filter(({ numeric }) => numeric)
  const lines = mapBlock(text, rows, columns, (typed, _, { key }) => {
    const codec = key === 'speed' ? optionalDecimal : key in FOLLOWING_SCORES ? optionalInteger : integer
    return [key, codec.parse(typed)] as const
  })
  return rows
    .slice(0, lines.length)
    .map(({ ids }, index) => ({ personIds: ids, fields: Object.fromEntries(lines[index] ?? []) }))
}
