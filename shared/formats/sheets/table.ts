import { groupBy } from '../../core/lists'
import { Refusal } from '../../core/refusal'
import { countText } from '../../core/text/format'
import type { NumberHint } from '../number'
import { decimalMarkOf } from '../number'
import { quote } from '../quote'
import { asideIn } from './asides'
import { isBlank, textOf } from './cells'
import { type Field, FIELDS, hasRequired, LIST_FIELDS, MONEY_FIELDS } from './columns'
import { type Doubt, type DoubtKind, DOUBTS } from './doubts'
import { columnName, type Grid, rowName } from './grid'
import { type Layout, titlesAt } from './layout'

export interface Problem {
  /** Counted from 0. Null when the problem is not one row's, or not one cell's. */
  row: number | null
  column: number | null
  message: string
}

export interface Reading<Item> {
  items: Item[]
  /** A row with a problem gives no item. */
  problems: Problem[]
  doubts: Doubt[]
  leftOut: string[]
}

export interface Row {
  index: number
  cells: string[]
  /** Whether an empty row or a ruled line stands between it and the row above. */
  isSetApart: boolean
  isLast: boolean
  /** Whether it is the last row, or an empty one follows. */
  endsBlock: boolean
  cell: (field: Field) => string
  /** Parses a cell. A refusal is recorded against its row and column, and gives undefined. */
  read: <Value>(field: Field, parse: (text: string) => Value) => Value | undefined
  leaveOut: (reason: string) => undefined
  /** Parses without recording a problem, to see what the row would be. */
  peek: <Value>(parse: () => Value) => Value
  /** Whether the row is to be read. A plain total is not, and a doubtful row only once the GM has said so. */
  passes: (verdict: DoubtKind | 'total' | undefined) => boolean
}

export const NO_COLUMNS =
  'No column is titled Name (for a roster) or Amount (for a ledger). Add a row of titles, or choose the columns.'

/** A merged cell speaks for every row beside it, except where that would count people or money twice. */
const NEVER_REPEATED: Field[] = ['name', 'count', ...MONEY_FIELDS]

const lineOf = (cells: string[]): string =>
  cells
    .map((cell) => cell.trim())
    .join('\n')
    .trimEnd()
    .toLowerCase()

function titledColumn(grid: Grid, { header }: Layout, column: number): string {
  const title = titlesAt(grid.rows, header)?.[column]?.trim()
  return `${columnName(grid, column)}${title ? ` (${quote(title).slice(1, -1)})` : ''}`
}

function layoutProblem(grid: Grid, layout: Layout): string | undefined {
  const { kind, fields, undecided: [open] = [] } = layout
  if (!hasRequired(kind, fields))
    return `Choose which column holds the ${kind === 'roster' ? 'name' : 'amount'}.`
  if (open !== undefined && kind === 'roster')
    return `The figures in ${titledColumn(grid, layout, open)} may count heads or number the rows. Choose Count, or leave the column out.`
  if (open !== undefined)
    return (
      `The figures in ${titledColumn(grid, layout, open)} may be money too. ` +
      'Choose what the column holds, or give each amount a row of its own under Amount.'
    )
  for (const [column, field] of fields.entries())
    if (field && !LIST_FIELDS.includes(field) && fields.indexOf(field) < column)
      return (
        `Both ${titledColumn(grid, layout, fields.indexOf(field))} and ${titledColumn(grid, layout, column)} ` +
        `are read as ${FIELDS[kind][field]}. Rename one, or leave it out.`
      )
  return undefined
}

export function cellsOf({ rows }: Grid, { header, fields }: Layout, field: Field): string[] {
  const column = fields.indexOf(field)
  return column < 0 ? [] : rows.slice(header + 1).map((row) => row[column]?.trim() ?? '')
}

/** One "3,80" shows that "1.800" elsewhere in the file is eighteen hundred, unless other cells disagree. */
export function numberHint(cells: string[]): NumberHint {
  const marks = new Set([...new Set(cells)].flatMap((cell) => decimalMarkOf(cell) ?? []))
  return { decimalMark: marks.size === 1 ? [...marks][0] : undefined }
}

/** The reading of a sheet that gives nothing, for a reason that is no one row's. */
export const unreadable = (message: string): Reading<never> => ({
  items: [],
  problems: [{ row: null, column: null, message }],
  doubts: [],
  leftOut: [],
})

/** Walks the rows under the titles. Every row ends as an item, a problem, a doubt or a line of `leftOut`, unless it is empty. */
export function readRows<Item>(
  grid: Grid,
  layout: Layout,
  toItem: (row: Row) => Item | undefined,
): Reading<Item> {
  const message = layoutProblem(grid, layout)
  if (message) return unreadable(message)

  const { items, problems, doubts, leftOut }: Reading<Item> = {
    items: [],
    problems: [],
    doubts: [],
    leftOut: [],
  }
  const titles = grid.rows[layout.header]
  const titleLine = titles && lineOf(titles)
  const titleCount = titlesAt(grid.rows, layout.header)?.length ?? Infinity
  const filled = [...grid.rows.entries()].filter(([, cells]) => !cells.every(isBlank))
  const body = filled.filter(([index]) => index > layout.header)
  // Some programs end every row but the titles with a separator.
  const isPadded = body.every(([, cells]) => cells.length === body[0]?.[1].length && !cells.at(-1)?.trim())
  const width = grid.delimiter ? titleCount + (isPadded ? 1 : 0) : Infinity
  const columns = groupBy([...layout.fields.keys()], (column) => layout.fields[column])
  let above = layout.header

  for (const [at, [index, raw]] of filled.entries()) {
    const cells = raw.map((cell) => cell.trim())
    const isSetApart = index > above + 1
    const first = cells.find(Boolean) ?? ''
    const leaveOut = (reason: string): undefined =>
      void leftOut.push(`${rowName(grid, index)}, ${quote(first)}: ${reason}.`)
    const cell = (field: Field): string => {
      const above = NEVER_REPEATED.includes(field) ? undefined : grid.merged?.[index]
      const textAt = (column: number): string => cells[column] || above?.[column]?.trim() || ''
      const own = columns.get(field) ?? []
      return own.length === 1
        ? textAt(own[0] ?? 0)
        : own
            .map(textAt)
            .filter((text) => !isBlank(text))
            .join('\n')
    }
    const read: Row['read'] = (field, parse) => {
      try {
        return parse(textOf(cell(field)))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        const column = columns.get(field)?.[0] ?? null
        const place = column === null ? '' : `, ${titledColumn(grid, layout, column)}`
        return void problems.push({
          row: index,
          column,
          message: `${rowName(grid, index)}${place}: ${error.message}`,
        })
      }
    }
    const before = problems.length
    const peek: Row['peek'] = (parse) => {
      const value = parse()
      problems.length = before
      return value
    }
    const passes: Row['passes'] = (found) => {
      // Other answers can remove the doubt, and a row that the GM left out must not slip back in.
      const verdict = found ?? (layout.answers?.[index] === 'leaveOut' ? 'answered' : undefined)
      if (!verdict) return true
      const answer = verdict === 'total' ? 'leaveOut' : layout.answers?.[index]
      // The cells of a row that is not read need no correcting.
      if (answer !== 'keep') problems.length = before
      if (verdict === 'total') return leaveOut('a totals row') ?? false
      const shown = quote(cells.filter(Boolean).join(', '))
      doubts.push({ row: index, answer, message: `${rowName(grid, index)}, ${shown}, ${DOUBTS[verdict]}.` })
      return answer === 'keep'
    }
    const next = filled[at + 1]?.[0]
    const place = { index, isSetApart, isLast: next === undefined, endsBlock: next !== index + 1 }
    const row: Row = { ...place, cells, cell, read, leaveOut, peek, passes }
    const aside = asideIn(cells)
    if (!aside) above = index
    if (index === layout.header) continue
    if (index < layout.header) leaveOut('above the column titles')
    else if (aside) leaveOut(aside)
    else if (lineOf(cells) === titleLine) leaveOut('the column titles again')
    else if (cells.length > width) {
      const message =
        `${rowName(grid, index)} has ${countText(cells.length, 'cell')} under ${countText(titleCount, 'title')}. ` +
        'Put quotation marks around any cell that holds a separator, as in "1,800".'
      problems.push({ row: index, column: null, message })
    } else if (
      cells.every((text, column) => isBlank(text) || (!layout.fields[column] && !/\p{L}/u.test(text)))
    ) {
      leaveOut('nothing in the columns that are read')
    } else {
      const item = toItem(row)
      if (item !== undefined && problems.length === before) items.push(item)
    }
  }
  const unread = layout.fields.flatMap((field, column) =>
    !field && body.some(([, cells]) => cells[column]?.trim())
      ? [`All of ${titledColumn(grid, layout, column)}.`]
      : [],
  )
  if (items.length + problems.length + doubts.length === 0)
    problems.push(...unreadable('There are no rows to import under the column titles.').problems)
  return { items, problems, doubts, leftOut: [...unread, ...leftOut] }
}
