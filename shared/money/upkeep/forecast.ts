import type { Id } from '../../core/fields'
import { sum } from '../../core/lists'
import { billAmount, nextDue } from '../bills'
import type { LineKind } from '../kinds'
import type { Debt } from '../schema'
import { meetCharges } from './billing'
import { debtCharges } from './charges'
import { differs, isShortfall, type UpkeepLine } from './lines'
import type { Books } from './types'
import { type Upkeep, upkeep, upkeepOfCircle } from './upkeep'

export const FORECAST_MONTHS = 12
/** How far ahead months of cash are counted. */
export const CASH_HORIZON = 36
/** The most that one step can close, and the longest debt schedule. */
export const MOST_MONTHS = 120

/** Month after month of upkeep, with the GM's changes to the preview, if nothing else happens. */
export function* forecast(books: Books, months: number): Generator<Upkeep> {
  for (let passed = 0; passed < months; passed++) {
    const result = upkeep(books)
    yield result
    books = result.next
  }
}

/** A reopened month that falls short just as it did before gives the GM nothing new to settle. */
export const stopsAdvance = (line: UpkeepLine): boolean => isShortfall(line) && differs(line)

/** How many months close before the first shortfall, up to `most`. */
export function monthsOfCash(
  books: Books,
  most: number = CASH_HORIZON,
  isShort: typeof isShortfall = isShortfall,
): number {
  for (const result of forecast(books, most))
    if (result.lines.some(isShort)) return result.books.month - books.month
  return most
}

/** How many months close before any fund has a shortfall to settle, up to `most`. */
export const monthsAllCanPay = (funds: readonly Books[], most: number): number =>
  funds.reduce((months, books) => monthsOfCash(books, months, stopsAdvance), most)

export interface Difference {
  month: number
  fundId: Id
  line: UpkeepLine
}

/** Every line of the reopened months that will come out otherwise than before, oldest month first. */
export function replayDifferences(funds: readonly Books[]): Difference[] {
  const differences: Difference[] = []
  let circle = funds[0]?.circle
  while (circle && circle.reopenings.length > 0) {
    const { month, setting } = circle
    const results = [...upkeepOfCircle(circle).values()]
    for (const {
      books: { fundId },
      lines,
    } of results.filter(({ books }) => setting.crews.has(books.fundId)))
      for (const line of lines.filter(differs)) differences.push({ month, fundId, line })
    circle = results[0]?.next.circle
  }
  return differences
}

export interface Outlook {
  /** What an average month brings in, and what it asks whether or not the fund can pay. Old arrears do not count. */
  income: number
  costs: number
  net: number
  monthsOfCash: number
  overdrawn: boolean
}

/** What falls due only now and then is spread over the months between, so that the figure does not jump. */
export function outlookOf(books: Books): Outlook {
  const { month } = books
  const perMonth = (bills: Books['bills']): number =>
    sum(bills, ({ bill, heads }) =>
      (nextDue(bill, month) ?? Infinity) < month + bill.every ? billAmount(bill, heads) / bill.every : 0,
    )
  const bills = (income: boolean): number =>
    perMonth(books.bills.filter(({ bill }) => bill.income === income))
  const { funds, setting } = books.circle
  const receipts = sum(funds, (payer) =>
    perMonth(payer.bills.filter(({ bill }) => setting.fundIds.get(bill.payeeId ?? '') === books.fundId)),
  )
  const fees = sum(books.renewals, ({ license, bar }) =>
    bar ? 0 : license.feeCents / (license.termMonths ?? 1),
  )
  const { lines } = upkeep(books)
  const due = (kind: LineKind): number => sum(lines, (line) => (line.kind === kind ? line.due : 0))

  const income = Math.round(bills(true) + receipts + due('dividend'))
  const costs = Math.round(bills(false) + fees + due('payment') + due('style'))
  return {
    income,
    costs,
    net: income - costs,
    monthsOfCash: monthsOfCash(books),
    overdrawn: books.balance < 0,
  }
}

export interface Installment {
  month: number
  interest: number
  payment: number
  owed: number
}

/** A debt's course if every payment is made, until it is paid off or `most` months have passed. */
export function debtSchedule(debt: Debt, month: number, most: number = MOST_MONTHS): Installment[] {
  const schedule: Installment[] = []
  let owed = debt.balance
  while (owed > 0 && schedule.length < most) {
    const lines = meetCharges(Infinity, debtCharges({ ...debt, balance: owed }), [], {})
    const paid = (kind: LineKind): number => lines.find((line) => line.kind === kind)?.paid ?? 0
    owed += paid('interest') - paid('payment')
    if (!Number.isSafeInteger(owed)) break
    schedule.push({
      month: month + schedule.length,
      interest: paid('interest'),
      payment: paid('payment'),
      owed,
    })
  }
  return schedule
}
