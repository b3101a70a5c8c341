import { sum } from '../../core/lists'
import { billAmount, nextDue } from '../bills'
import type { Debt } from '../schema'
import { type Books, emptyBooks } from './books'
import { type Adjustments, isShortfall, type LineKind } from './lines'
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
  /** What an average month brings in, and what it asks whether or not the fund can pay. Old arrears do not count. */
  income: number
  costs: number
  net: number
  monthsOfCash: number
}

/** What falls due only now and then is spread over the months between, so that the figure does not jump. */
export function outlookOf(books: Books): Outlook {
  const { month } = books
  const running = books.bills.filter(({ bill }) => (nextDue(bill, month) ?? Infinity) < month + bill.every)
  const bills = (income: boolean): number =>
    sum(running, ({ bill, headsIn }) =>
      bill.income === income ? billAmount(bill, headsIn(month)) / bill.every : 0,
    )
  const fees = sum(books.renewals, ({ license, bar }) =>
    bar ? 0 : license.feeCents / (license.termMonths ?? 1),
  )
  const { lines } = upkeep(books)
  const due = (kind: LineKind): number => sum(lines, (line) => (line.kind === kind ? line.due : 0))

  const income = Math.round(bills(true) + due('dividend'))
  const costs = Math.round(bills(false) + fees + due('payment') + due('style'))
  return { income, costs, net: income - costs, monthsOfCash: monthsOfCash(books) }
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
