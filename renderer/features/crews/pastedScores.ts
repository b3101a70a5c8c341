import type { RowEdit } from '@shared/crews/commands/members'
import type { AlikeRows } from '@shared/crews/roster'
import { integer } from '@renderer/stores/codecs'
import { mapBlock } from '@renderer/ui/pastedBlock'
import { codecOf, type MemberScore, ROSTER_COLUMNS } from './rosterColumns'

/** Several cells, the first of which is no name or title. */
export const isBlockOfFigures = (text: string): boolean =>
  /[\t\n]/.test(text.trim()) && !/^[^\t\n]*\p{L}/u.test(text)

/** Lays a block over the roster's figures, from the column `first` of the first of `rows`, whichever columns the window shows. */
export function pastedScores(text: string, rows: readonly AlikeRows[], first: string): RowEdit[] {
  const columns = ROSTER_COLUMNS.slice(ROSTER_COLUMNS.findIndex(({ key }) => key === first)).filter(
    ({ key, numeric }) => numeric && key !== 'left',
  )
  const lines = mapBlock(text, rows, columns, (typed, _, { key }) => {
    const codec = key === 'count' ? integer : codecOf(key as MemberScore)
    return [key, codec.parse(typed)] as const
  })
  return rows
    .slice(0, lines.length)
    .map(({ ids }, index) => ({ personIds: ids, fields: Object.fromEntries(lines[index] ?? []) }))
}
