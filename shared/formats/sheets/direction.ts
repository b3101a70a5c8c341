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

export const isNegative = (amount: string): boolean => /[-−–(]/.test(amount) && /[1-9]/.test(amount)

/** Where no amount has a sign, something else in the sheet may say which are money out. */
export const areUnsigned = (amounts: string[]): boolean =>
  !amounts.some((amount) => isNegative(amount) || amount.includes('+'))
