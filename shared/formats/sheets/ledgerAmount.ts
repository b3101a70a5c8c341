import { refuse } from '../../core/refusal'
import type { NumberHint } from '../number'
import { parseCents } from '../number'
import { quote } from '../quote'
import { isBlank } from './cells'
import type { Field } from './columns'
import { MONEY_FIELDS } from './columns'
import { currencyIn, oneCurrency } from './currency'
import { areNegative, areUnsigned, type Direction, directionOf } from './direction'
import { columnLetter, type Grid } from './grid'
import type { Layout } from './layout'
import type { Row } from './table'
import { cellsOf, numberHint } from './table'

const SCALED_TITLE = /\b(cents?|thousands?|millions?|k|m|000s?)\b/i
/** An unquoted 1,800 or 3,80 whose end has landed in the next column. */
const SPLIT_NUMBER = /^[^\d.,]*\d{1,3},(\d\d|\d{3}(\.\d+)?)\)?$/
const TEXT_FIELDS: (Field | null | undefined)[] = ['category', 'note', undefined]

/** A formula's result, such as a month's interest, to the cent that the spreadsheet shows. */
const rounded = (text: string): string =>
  text.replace(/\d+\.\d{3,}$/, (size) => (Math.round(Number(`${size}e2`)) / 100).toFixed(2))

/** Reads a row's amount from Amount, or from Income and Expense. Undefined when a cell has a problem. */
export function amountReader(
  grid: Grid,
  layout: Layout,
  given: NumberHint,
): (row: Row, section?: Direction) => number | undefined {
  const cells = MONEY_FIELDS.flatMap((field) => cellsOf(grid, layout, field))
  const [checkSign, checkColumn] = [oneCurrency(), oneCurrency()]
  const hint: NumberHint = {
    ...given,
    decimalMark: given.decimalMark ?? numberHint(cells).decimalMark,
    // Semicolons go with decimal commas, and only a currency format rules out three decimals.
    doubtsCommas: grid.delimiter === ';' && !cells.some(currencyIn),
  }
  const body = grid.rows.slice(layout.header + 1)
  const isUnsigned = areUnsigned(body, layout.fields.indexOf('amount'))
  // Some statements mark the money in, and leave the money out bare.
  const marksCredits =
    isUnsigned &&
    !layout.fields.includes('direction') &&
    cellsOf(grid, layout, 'amount').some((cell) => /\d ?CR$/.test(cell))
  const present = MONEY_FIELDS.filter((field) => layout.fields.includes(field))
  const expensesAreSigned = areNegative(body, layout.fields.indexOf('expense'))

  function parse(field: Field, text: string, row: Row): number {
    const title = grid.rows[layout.header]?.[layout.fields.indexOf(field)] ?? ''
    if (SCALED_TITLE.test(title))
      refuse('The title says that these amounts are scaled. Write them out in full.')
    if (isBlank(text)) return 0
    const next = layout.fields.indexOf(field) + 1
    const joined = `${text},${row.cells[next] ?? ''}`
    if (grid.delimiter === ',' && TEXT_FIELDS.includes(layout.fields[next]) && SPLIT_NUMBER.test(joined))
      refuse(
        `${quote(joined)} could be one amount or two cells. Put it in quotation marks, or write ${text}.00.`,
      )
    checkSign(text, currencyIn(text))
    const isResult = grid.formulas?.has(`${columnLetter(next - 1)}${row.index + 1}`)
    const cents = parseCents(isResult ? rounded(text) : text, hint)
    if (field === 'expense' && cents < 0 && !expensesAreSigned)
      refuse(`${quote(text)} could be a cost or a refund. Drop the minus sign, or move it to Income.`)
    if (field === 'amount' && cents < 0 && directionOf(row.cell('direction')) === 1)
      refuse(`${quote(text)} is negative, but its row is marked as income. Change one of them.`)
    if (field === 'amount' && marksCredits && cents > 0 && !/cr$/i.test(text))
      refuse(`${quote(text)} could be money in or out, since other amounts are marked CR. Add CR or DR.`)
    return field === 'expense' ? 0 - Math.abs(cents) : cents
  }

  function underHeading(text: string, section: Direction): Direction {
    if (isUnsigned || section === 1) return section
    return text.includes('+')
      ? 1
      : refuse(
          `${quote(text)} could be a cost or a refund, since other amounts have signs. Give it a sign too.`,
        )
  }

  function direction(text: string): Direction {
    if (isBlank(text) && text !== '-' && !isUnsigned) return 1
    const what = text ? quote(text) : 'This row'
    return (
      directionOf(text) ?? refuse(`${what} does not say which way the money went. Write Income or Expense.`)
    )
  }

  return (row, section = 1) => {
    // The accounting format shows zero as "$ -".
    const filled = present.filter((field) => !isBlank(row.cell(field)) || /\p{Sc}/u.test(row.cell(field)))
    if (filled.length === 0) return row.read(present[0] ?? 'amount', () => refuse('The amount is missing.'))
    if (!isBlank(row.cell('currency')))
      row.read('currency', (text) => checkColumn(text, currencyIn(text) ?? text.toUpperCase()))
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
    if (first <= 0) return first
    const sign = layout.fields.includes('direction')
      ? row.read('direction', direction)
      : row.read('amount', (text) => underHeading(text, section))
    return sign && sign * first
  }
}
