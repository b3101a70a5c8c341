import { mentionsTotal } from './totalLabels'

export type Direction = 1 | -1

const words = (text: string, direction: Direction): [string, Direction][] =>
  text.split(' ').map((word) => [word, direction])

/** Words that say nothing but which way money went. */
const PLAIN = new Map([
  ...words('income in credit cr deposit revenue inflow', 1),
  ...words('expense expenses out debit dr withdrawal cost costs outflow outgoings spending', -1),
])
/** "Paid" may also be the state of an invoice, and "Purchase" a category. */
const ALL = new Map([
  ...PLAIN,
  ...words('+ earned received gain sale', 1),
  ...words('- spent paid loss purchase', -1),
])

export const directionOf = (cell: string): Direction | undefined => ALL.get(cell.trim().toLowerCase())

export const plainDirectionOf = (cell: string): Direction | undefined => PLAIN.get(cell.trim().toLowerCase())

/** The way that money goes under a heading, or on a sheet, with this title. */
export function sectionOf(title: string): Direction | undefined {
  if (/^(income|revenues?|earnings|(money )?in)$/i.test(title)) return 1
  return /^(expenses|expenditures?|costs|outgoings|spending|(money )?out)$/i.test(title) ? -1 : undefined
}

const isNegative = (amount: string): boolean => /[-−‐‑‒–—(]|(?<![a-z])dr\b/i.test(amount)

/** Whether any entry's amount passes a test. A total or a remark in the column says nothing of how entries are written. */
function anyAmount(rows: string[][], column: number, test: (amount: string) => boolean): boolean {
  return rows.some((row) => {
    const amount = row[column] ?? ''
    const isFigure = /\d/.test(amount) && !/^\W*\p{L}{4}/u.test(amount)
    return isFigure && test(amount) && !row.some(mentionsTotal)
  })
}

/** Where no amount has a sign, something else in the sheet may say which are money out. */
export const areUnsigned = (rows: string[][], column: number): boolean =>
  !anyAmount(rows, column, (amount) => (isNegative(amount) && /[1-9]/.test(amount)) || amount.includes('+'))

export const areNegative = (rows: string[][], column: number): boolean =>
  !anyAmount(rows, column, (amount) => !isNegative(amount) && /[1-9]/.test(amount))
