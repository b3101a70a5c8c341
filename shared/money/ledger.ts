import { nameKey } from '../core/lists'
import { balanceAfter } from './funds'
import type { Entry, Fund, LedgerPage } from './ledgerSchema'
import type { Books } from './upkeep/books'
import { forecast, FORECAST_MONTHS } from './upkeep/forecast'

export interface LedgerRow {
  month: number
  entry: Entry
  /** The running balance. */
  balance: number
}

/** The entries of some of a fund's pages, oldest first. */
export function ledgerRows(fund: Fund, pages: Iterable<LedgerPage>): LedgerRow[] {
  const byMonth = new Map([...pages].map((page) => [page.month, page.entries]))
  const rows: LedgerRow[] = []
  let opening = 0
  for (const { month, income, expense } of fund.months) {
    let balance = opening
    for (const entry of byMonth.get(month) ?? [])
      rows.push({ month, entry, balance: (balance += entry.cents) })
    opening += income - expense
  }
  return rows
}

export interface CategoryTotal {
  category: string
  cents: number
}

/** Largest first, counting only money that goes one way. Categories match whatever their letter case. */
export function totalsByCategory(entries: Iterable<CategoryTotal>, direction: 1 | -1): CategoryTotal[] {
  const totals = new Map<string, CategoryTotal>()
  for (const { category, cents } of entries) {
    if (cents * direction <= 0) continue
    const key = nameKey(category)
    const total = totals.get(key) ?? { category, cents: 0 }
    total.cents += Math.abs(cents)
    totals.set(key, total)
  }
  return [...totals.values()].sort((a, b) => b.cents - a.cents)
}

export interface BalancePoint {
  month: number
  cents: number
}

/** The closing balance of each month before the open one, from the month before the first entry. */
export function balanceHistory(fund: Fund, openMonth: number, most: number = Infinity): BalancePoint[] {
  const first = Math.max(Math.min(fund.months[0]?.month ?? openMonth, openMonth) - 1, openMonth - most)
  const net = new Map(fund.months.map((each) => [each.month, each.income - each.expense]))
  const points = [{ month: first, cents: balanceAfter(fund, first) }]
  for (let month = first + 1; month < openMonth; month++)
    points.push({ month, cents: (points.at(-1)?.cents ?? 0) + (net.get(month) ?? 0) })
  return points
}

export const balanceForecast = (books: Books): BalancePoint[] =>
  [...forecast(books, FORECAST_MONTHS)].map((result) => ({
    month: result.books.month,
    cents: result.closing,
  }))
