import { refuse } from '../../refusal'
import { parseCents } from '../number'
import type { NumberHint } from '../number'
import { quote } from '../quote'
import { isBlank } from './cells'
import { MONEY_FIELDS } from './columns'
import type { Field } from './columns'
import { directionOf } from './layout'
import type { Grid, Layout } from './layout'
import { cellsOf, numberHint } from './table'
import type { Row } from './table'

const SCALED_TITLE = /\b(cents?|thousands?|millions?|k|m|000s?)\b/i
/** An unquoted 1,800 or 3,80 whose end has landed in the next column. */
const SPLIT_NUMBER = /^[^\d.,]*\d{1,3},(\d\d|\d{3}(\.\d+)?)\)?$/
const TEXT_FIELDS: (Field | null | undefined)[] = ['category', 'note', undefined]
const NEGATIVE = /[-−–(]/

/** Reads a row's amount from Amount, or from Income and Expense. Undefined when a cell has a problem. */
export function amountReader(grid: Grid, layout: Layout, currency: string): (row: Row) => number | undefined {
  const cells = MONEY_FIELDS.flatMap((field) => cellsOf(grid, layout, field))
  const hint: NumberHint = { ...numberHint(cells), currency }
  const present = MONEY_FIELDS.filter((field) => layout.fields.includes(field))
  const expensesAreSigned = cellsOf(grid, layout, 'expense').every(
    (cell) => NEGATIVE.test(cell) || !/[1-9]/.test(cell),
  )

  function parse(field: Field, text: string, row: Row): number {
    const title = grid.rows[layout.header]?.[layout.fields.indexOf(field)] ?? ''
    if (SCALED_TITLE.test(title))
      refuse('The title says that these amounts are scaled. Write them out in full.')
    if (isBlank(text)) return 0
    const next = layout.fields.indexOf(field) + 1
    const joined = `${text},${row.cells[next] ?? ''}`
    if (grid.splitsOnCommas && TEXT_FIELDS.includes(layout.fields[next]) && SPLIT_NUMBER.test(joined))
      refuse(
        `${quote(joined)} could be one amount or two cells. Put it in quotation marks, or write ${text}.00.`,
      )
    const cents = parseCents(text, hint)
    if (field === 'expense' && cents < 0 && !expensesAreSigned)
      refuse(`${quote(text)} could be a cost or a refund. Drop the minus sign, or move it to Income.`)
    if (field === 'amount' && cents < 0 && directionOf(row.cell('direction')) === 1)
      refuse(`${quote(text)} is negative, but its row is marked as income. Change one of them.`)
    return field === 'expense' ? 0 - Math.abs(cents) : cents
  }

  function direction(text: string): number {
    return isBlank(text) && text !== '-'
      ? 1
      : (directionOf(text) ??
          refuse(`${quote(text)} does not say which way the money went. Write Income or Expense.`))
  }

  return (row) => {
    // The accounting format shows zero as "$ -".
    const filled = present.filter((field) => !isBlank(row.cell(field)) || /\p{Sc}/u.test(row.cell(field)))
    if (filled.length === 0) return row.read(present[0] ?? 'amount', () => refuse('The amount is missing.'))
    const values = filled.map((field) => row.read(field, (text) => parse(field, text, row)))
    if (values.includes(undefined)) return undefined
    const [first = 0, ...rest] = values as number[]
    const net = rest.reduce((sum, cents) => sum + cents, 0)
    if (filled[0] !== 'amount') return first + net
    if (rest.length > 0)
      return row.read('amount', (text) =>
        Math.abs(first) === Math.abs(net)
          ? net
          : refuse(`${quote(text)} does not agree with Income and Expense.`),
      )
    const sign = first > 0 ? row.read('direction', direction) : 1
    return sign && sign * first
  }
}
