import type { Debt } from '../../model/finance'
import { sum } from '../collections'
import { type Books, emptyBooks } from './books'
import { type Adjustments, directionOf, isShortfall } from './lines'
import { type Upkeep, upkeep } from './upkeep'

export const FORECAST_MONTHS = 12
/** How far ahead months of cash are counted. */
export const CASH_HORIZON = 36
/** The most that one step can close, and the longest debt schedule. */
export const MOST_MONTHS = 120

/** Month after month of upkeep, if nothing else happens. Adjustments hold for the first alone. */
export function* forecast(books: Books, months: number, adjustments?: Adjustments): Generator<Upkeep> {
  for (let passed = 0; passed < months; passed++) {
    const result = upkeep(books, passed === 0 ? adjustments : undefined)
    yield result
    books = result.next
  }
}

/** How many months close before the first shortfall, up to `most`. */
export function monthsOfCash(books: Books, most: number = CASH_HORIZON, adjustments?: Adjustments): number {
  for (const result of forecast(books, most, adjustments))
    if (result.lines.some(isShortfall)) return result.books.month - books.month
  return most
}

export const monthsAllCanPay = (funds: readonly Books[], most: number, adjustments?: Adjustments): number =>
  funds.reduce((months, books) => monthsOfCash(books, months, adjustments), most)

export interface Outlook {
  /** What the open month brings in, and what it asks whether or not the fund can pay. Old arrears do not count. */
  income: number
  costs: number
  net: number
  monthsOfCash: number
}

export function outlookOf(books: Books): Outlook {
  const lines = upkeep(books).lines.filter((line) => line.kind !== 'arrears' && !line.basis.bar)
  const due = (direction: number): number =>
    sum(lines, (line) => (directionOf(line.kind) === direction ? line.due : 0))
  return { income: due(1), costs: due(-1), net: due(1) - due(-1), monthsOfCash: monthsOfCash(books) }
}

export interface Installment {
  month: number
  interest: number
  payment: number
  owed: number
}

/** A debt's course if every payment is made, until it is paid off or `MOST_MONTHS` have passed. */
export function debtSchedule(debt: Debt, month: number): Installment[] {
  const schedule: Installment[] = []
  const bottomless = { ...emptyBooks(debt.crewId, month, Infinity), debts: [debt] }
  for (const { books, lines, next } of forecast(bottomless, MOST_MONTHS)) {
    const paid = (kind: string): number => lines.find((line) => line.kind === kind)?.paid ?? 0
    const owed = next.debts[0]?.balance ?? 0
    if (!Number.isSafeInteger(owed)) break
    if (lines.length > 0)
      schedule.push({ month: books.month, interest: paid('interest'), payment: paid('payment'), owed })
    if (owed <= 0) break
  }
  return schedule
}
