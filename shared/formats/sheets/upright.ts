import { LIMITS } from '../../core/limits'
import { isBlank } from './cells'
import { mapTitles, ROSTER_FIELDS } from './columns'
import { type Grid, widthOf } from './grid'
import { findHeader } from './layout'

const PRIMARY = ['st', 'dx', 'iq', 'ht'] as const
const primariesIn = (fields: unknown[] = []): number => PRIMARY.filter((key) => fields.includes(key)).length

/** Turns a roster with a column for each member, so that it has a row for each. Any other grid stays as it is. */
export function upright(grid: Grid): Grid {
  const { rows, name } = grid
  if (rows.length > LIMITS.sheetColumns) return grid
  const turned = Array.from({ length: widthOf(rows) }, (_, column) => rows.map((row) => row[column] ?? ''))
  const at = turned.slice(0, -1).findIndex((cells) => primariesIn(mapTitles('roster', cells)) > 1)
  const titles = turned[at]
  if (!titles || primariesIn(findHeader(rows, ['roster'])?.fields) > 0) return grid

  // The corner beside the names is often empty, or says something like "Attribute".
  const fields = mapTitles('roster', titles)
  const above = rows.slice(0, fields.findIndex(Boolean))
  const filled = above.map((row) => row.slice(at + 1).filter((cell) => !isBlank(cell)).length)
  // Rows such as "Player" or "Rank" may come between the names and the scores.
  const unlabeled = above.findLastIndex((row, index) => filled[index] && isBlank(row[at] ?? ''))
  const corner = unlabeled < 0 ? filled.indexOf(Math.max(1, ...filled)) : unlabeled
  if (!fields.includes('name') && corner >= 0) titles[corner] = ROSTER_FIELDS.name
  return { name, rows: turned, isTurned: true }
}
