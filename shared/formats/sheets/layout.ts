import { ATTRIBUTES } from '../../crews/kinds'
import { type Field, hasRequired, mapTitles, matchTitle, ROSTER_FIELDS, type SheetKind } from './columns'
import { areUnsigned, directionOf, plainDirectionOf } from './direction'
import type { Answer } from './doubts'
import { type Grid, widthOf } from './grid'

/** How to read a grid. Crewbook proposes one, and the GM can change any of it. */
export interface Layout {
  kind: SheetKind
  /** The row of column titles, or -1 when there is none. */
  header: number
  fields: (Field | null)[]
  /** Columns about which the GM must decide before anything is read. */
  undecided?: number[]
  /** What the GM said of doubtful rows, by row. */
  answers?: Readonly<Record<number, Answer>>
}

export const HEADER_SEARCH_ROWS = 100

const SUMMARY = /\b(summary|totals?|pivot|overview|dashboard)\b/i
const NUMBER = /^(#|no|nr|num|number|№)[.:* ]*$/i
const NOT_MONEY = /balance|running|cumulative|date|^(#|no|nr|number|id|ref|row|line|session|day|week)?\W*$/i

/** Titles may take two rows, as where "Attributes" spans ST to HT and "Name" stands beside it. */
export function titlesAt(rows: string[][], header: number): string[] | undefined {
  const [above = [], own] = [rows[header - 1], rows[header]]
  const first = own && !own[0]?.trim() && matchTitle(above[0] ?? '')?.field
  const lower = first ? own.flatMap((title) => matchTitle(title)?.field ?? []) : []
  if (!first || lower.length < 2 || lower.includes(first) || above.filter(Boolean).length < 2) return own
  return Array.from(
    { length: Math.max(own.length, above.length) },
    (_, at) => own[at]?.trim() || (above[at] ?? ''),
  )
}

/** The row that names the most columns, with a score for comparing readings of one text. */
export function findHeader(rows: string[][], kinds: SheetKind[]): (Layout & { score: number }) | undefined {
  let best: (Layout & { score: number }) | undefined
  for (let header = 0; header < Math.min(rows.length, HEADER_SEARCH_ROWS); header++) {
    const titles = titlesAt(rows, header) ?? []
    const looksLikeData = titles.some((title) => /^\W{0,3}\d[\d.,]*$/.test(title.trim()))
    for (const kind of kinds) {
      const fields = mapTitles(kind, titles)
      const named = new Set(fields.filter(Boolean)).size
      // Only rosters have attributes, though they may have a Cost too. Beside an amount, a lone Name is the payee.
      const attributes = ATTRIBUTES.filter((attribute) => fields.includes(attribute)).length
      const score =
        named + attributes - (looksLikeData ? 0.5 : 0) - (kind === 'roster' && named === 1 ? 0.1 : 0)
      const isTable = hasRequired(kind, fields) || (named > 1 && fields.includes('direction'))
      if (isTable && score > (best?.score ?? 0)) best = { kind, header, fields, score }
    }
  }
  return best
}

/** What a column holds under the titles, without its empty cells. */
type Contents = (column: number) => string[]
type Columns = Pick<Layout, 'fields' | 'undecided'>

/** A column titled "In/Out" that holds signed figures is the amount. A "Sum" beside it is then a running balance. */
function withSignedColumn(fields: Layout['fields'], titles: string[], contents: Contents): Layout['fields'] {
  const column = fields.indexOf('direction')
  const cells = contents(column)
  const figures = cells.filter((cell) => /\d/.test(cell))
  const areFlags = figures.every((cell) => /^\D?[01]$/.test(cell))
  const hasAmount = matchTitle(titles[fields.indexOf('amount')] ?? '')?.rank === 0
  if (hasAmount || areFlags || figures.length <= cells.length / 2) return fields
  return fields.map((field, at) => (at === column ? 'amount' : field === 'amount' ? null : field))
}

/** A column of "Income" and "Expense" gives the amounts their signs, whatever its title. */
function withDirection(
  fields: Layout['fields'],
  titles: string[],
  contents: Contents,
  isUnsigned: boolean,
): Layout['fields'] {
  if (!fields.includes('amount') || fields.includes('direction')) return fields
  const column = fields.findIndex((_, index) => {
    const match = matchTitle(titles[index] ?? '')
    if (match && match.field !== 'category') return false
    // Without a plus beside it, a dash only stands for an empty cell.
    const written = contents(index)
    const cells = written.includes('+') ? written : written.filter((cell) => cell !== '-')
    const isPlain = cells.filter(plainDirectionOf).length > cells.length / 2
    const ways = new Set(cells.map(directionOf))
    const givesSigns = isUnsigned && ways.has(-1) && (isPlain || (ways.has(1) && !ways.has(undefined)))
    // The column that is titled Category stays one, unless the amounts cannot do without it.
    return givesSigns || (isPlain && match?.rank !== 0)
  })
  return column < 0 ? fields : fields.with(column, 'direction')
}

/**
 * A column titled "No." numbers the rows if it runs 1, 2, 3, give or take a deleted row. Otherwise it counts heads,
 * though before the names it could as well hold ids.
 */
function withNumberColumn(fields: Layout['fields'], titles: string[], contents: Contents): Columns {
  const isFirst = (column: number): boolean => column < fields.indexOf('name')
  const column = titles.findIndex((title, at) => {
    const numbers = NUMBER.test(title.trim()) ? contents(at).map(Number).filter(Number.isInteger) : []
    const isRun =
      new Set(numbers).size === numbers.length && numbers.every((each) => each < numbers.length * 1.5 + 1)
    return numbers.length > 0 && !(isRun && (isFirst(at) || numbers.length > 2))
  })
  if (column < 0 || fields.includes('count')) return { fields }
  return isFirst(column) && !/number/i.test(titles[column] ?? '')
    ? { fields, undecided: [column] }
    : { fields: fields.with(column, 'count') }
}

/** With both Description and Notes, the note is in the one that was filled in. */
function withFilledNote(fields: Layout['fields'], titles: string[], contents: Contents): Layout['fields'] {
  const chosen = fields.indexOf('note')
  const rivals = titles.flatMap((title, column) => (matchTitle(title)?.field === 'note' ? [column] : []))
  const fuller = rivals.find((column) => contents(column).length > 2 * contents(chosen).length)
  return chosen < 0 || fuller === undefined ? fields : fields.with(chosen, null).with(fuller, 'note')
}

/** Beside a lone Income or Cost, other columns of figures may be money too: Rent and Food, or Quantity and Total. */
function otherFigures(fields: Layout['fields'], titles: string[], contents: Contents): number[] {
  if (fields.includes('amount') || fields.includes('income') === fields.includes('expense')) return []
  return [...fields.keys()].filter((column) => {
    const cells = fields[column] || NOT_MONEY.test(titles[column]?.trim() ?? '') ? [] : contents(column)
    return (
      cells.length > 0 &&
      cells.every((cell) => !/\p{L}{4}/u.test(cell)) &&
      cells.some((cell) => /\d/.test(cell))
    )
  })
}

export function layoutAt(rows: string[][], kind: SheetKind, header: number): Layout {
  const width = widthOf(rows)
  const ledgerOrder: Field[] = width === 1 ? ['amount'] : ['month', 'amount', 'category', 'note']
  const usual = kind === 'roster' ? (Object.keys(ROSTER_FIELDS) as Field[]) : ledgerOrder
  const titles = titlesAt(rows, header) ?? []
  const named = rows[header] ? mapTitles(kind, titles) : usual
  const body = rows.slice(header + 1)
  const contents: Contents = (column) => body.flatMap((row) => row[column]?.trim() || [])
  const titled = Array.from({ length: width }, (_, at) => named[at] ?? null)
  if (kind === 'roster') return { kind, header, ...withNumberColumn(titled, titles, contents) }
  const signed = withSignedColumn(titled, titles, contents)
  const isUnsigned = areUnsigned(body, signed.indexOf('amount'))
  const fields = withFilledNote(withDirection(signed, titles, contents, isUnsigned), titles, contents)
  return { kind, header, fields, undecided: otherFigures(fields, titles, contents) }
}

export function proposeLayout({ rows }: Grid, kinds: SheetKind[] = ['roster', 'ledger']): Layout | undefined {
  const found = findHeader(rows, kinds)
  return found && layoutAt(rows, found.kind, found.header)
}

/**
 * The sheets that hold a table. Beside a fuller one, a lone title is taken for a label on a cover sheet, and a
 * summary for a repeat of the sheets that it sums up.
 */
export function tableSheets(sheets: Grid[]): Map<Grid, Layout> {
  const titled = sheets.flatMap((grid) => {
    const layout = proposeLayout(grid)
    return layout ? [{ grid, layout, columns: layout.fields.filter(Boolean).length }] : []
  })
  const least = titled.some(({ columns }) => columns > 1) ? 2 : 1
  const tables = titled.filter(({ columns }) => columns >= least)
  const details = tables.filter(({ grid }) => !SUMMARY.test(grid.name ?? ''))
  const kinds = new Set(details.map(({ layout }) => layout.kind))
  const kept = tables.filter((table) => details.includes(table) || !kinds.has(table.layout.kind))
  return new Map(kept.map(({ grid, layout }) => [grid, layout]))
}
