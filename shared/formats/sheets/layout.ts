import { ATTRIBUTES } from '../../model/kinds'
import { hasRequired, mapTitles, matchTitle, ROSTER_FIELDS } from './columns'
import type { Field, SheetKind } from './columns'

/** Cells as text. Row 0 is the spreadsheet's row 1, and empty rows keep their place. */
export interface Grid {
  rows: string[][]
  /** Whether a separator inside an unquoted cell could have pushed a row's cells along. */
  isDelimited: boolean
  /** Whether that separator is the comma, which numbers hold too. */
  splitsOnCommas?: boolean
  /** By row and column, the text of a merged cell that reaches down from above. */
  merged?: (string[] | undefined)[]
}

/** How to read a grid. Crewbook proposes one, and the GM can change any of it. */
export interface Layout {
  kind: SheetKind
  /** The row of column titles, or -1 when there is none. */
  header: number
  fields: (Field | null)[]
}

export const HEADER_SEARCH_ROWS = 100

const DIRECTIONS: Record<string, 1 | -1> = Object.fromEntries([
  ...['income', 'in', 'credit', 'cr', 'deposit', 'revenue', 'inflow', '+'].map((word) => [word, 1]),
  ...['expense', 'expenses', 'out', 'debit', 'dr', 'withdrawal', 'cost', 'outflow', '-'].map((word) => [
    word,
    -1,
  ]),
])

export function directionOf(cell: string): 1 | -1 | undefined {
  const word = cell.trim().toLowerCase()
  return Object.hasOwn(DIRECTIONS, word) ? DIRECTIONS[word] : undefined
}

/** The row that names the most columns, with a score for comparing readings of one text. */
export function findHeader(rows: string[][], kinds: SheetKind[]): (Layout & { score: number }) | undefined {
  let best: (Layout & { score: number }) | undefined
  rows.slice(0, HEADER_SEARCH_ROWS).forEach((titles, header) => {
    const looksLikeData = titles.some((title) => /^\W{0,3}\d[\d.,]*$/.test(title.trim()))
    for (const kind of kinds) {
      const fields = mapTitles(kind, titles)
      const named = new Set(fields.filter(Boolean)).size
      // Only rosters have attributes, though they may have a Cost too. Beside an amount, a lone Name is the payee.
      const attributes = ATTRIBUTES.filter((attribute) => fields.includes(attribute)).length
      const score =
        named + attributes - (looksLikeData ? 0.5 : 0) - (kind === 'roster' && named === 1 ? 0.1 : 0)
      if (hasRequired(kind, fields) && score > (best?.score ?? 0)) best = { kind, header, fields, score }
    }
  })
  return best
}

/** A column of only "Income" and "Expense" gives the amounts their signs, whatever its title. */
function withDirection(rows: string[][], { kind, header, fields }: Layout): Layout {
  if (!fields.includes('amount') || fields.includes('direction')) return { kind, header, fields }
  const body = rows.slice(header + 1)
  const column = fields.findIndex((_, index) => {
    const match = matchTitle(rows[header]?.[index] ?? '')
    if (match && (match.field !== 'category' || match.rank === 0)) return false
    const cells = body.flatMap((row) => row[index]?.trim() || [])
    const signs = cells.filter((cell) => /\p{L}/u.test(cell) && directionOf(cell))
    return signs.length > cells.length / 2
  })
  return { kind, header, fields: column < 0 ? fields : fields.with(column, 'direction') }
}

/** A column titled Number that runs 1, 2, 3 numbers the rows, and counts no heads. */
function withoutRowNumbers(rows: string[][], layout: Layout): Layout {
  const column = layout.fields.indexOf('count')
  if (!/^number$/i.test(rows[layout.header]?.[column]?.trim() ?? '')) return layout
  const cells = rows.slice(layout.header + 1).flatMap((row) => row[column]?.trim() || [])
  const runs = cells.length > 2 && cells.every((cell, index) => Number(cell) === index + 1)
  return runs ? { ...layout, fields: layout.fields.with(column, null) } : layout
}

export function widthOf(rows: string[][]): number {
  return rows.reduce((width, row) => Math.max(width, row.findLastIndex((cell) => cell.trim()) + 1), 0)
}

export function layoutAt(rows: string[][], kind: SheetKind, header: number): Layout {
  const width = widthOf(rows)
  const ledgerOrder: Field[] = width === 1 ? ['amount'] : ['month', 'amount', 'category', 'note']
  const usual = kind === 'roster' ? (Object.keys(ROSTER_FIELDS) as Field[]) : ledgerOrder
  const titles = rows[header]
  const fields = titles ? mapTitles(kind, titles) : usual
  const layout = { kind, header, fields: Array.from({ length: width }, (_, at) => fields[at] ?? null) }
  return kind === 'roster' ? withoutRowNumbers(rows, layout) : withDirection(rows, layout)
}

export function proposeLayout({ rows }: Grid, kinds: SheetKind[] = ['roster', 'ledger']): Layout | undefined {
  const found = findHeader(rows, kinds)
  return found && layoutAt(rows, found.kind, found.header)
}

/** The sheets that hold a table. Beside a fuller one, a lone title is taken for a label on a cover sheet. */
export function tableSheets<Sheet extends { grid: Grid }>(sheets: Sheet[]): Sheet[] {
  const titled = sheets.map(({ grid }) => proposeLayout(grid)?.fields.filter(Boolean).length ?? 0)
  const least = titled.some((columns) => columns > 1) ? 2 : 1
  return sheets.filter((_, index) => (titled[index] ?? 0) >= least)
}
