import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { sum } from '../core/lists'
import { lineage } from '../crews/family'
import type { Crew } from '../crews/schema'
import type { Entry, Fund } from './ledgerSchema'

export const pageId = (fundId: Id, month: number): Id => `${fundId}.${month}`

/** The crew whose fund this one uses: itself, or the nearest crew above that has one. */
export const fundHolder = (state: State, crew: Crew): Crew =>
  lineage(state, crew).find((each) => each.ownFund) ?? crew

export const fundOf = (state: State, fundId: Id): Fund =>
  state.funds.get(fundId) ?? { id: fundId, balance: 0, months: [] }

export const balanceOf = (state: State, crew: Crew): number =>
  fundOf(state, fundHolder(state, crew).id).balance

export function monthTotals(month: number, entries: readonly Entry[]): Fund['months'][number] {
  return {
    month,
    income: sum(entries, (entry) => Math.max(entry.cents, 0)),
    expense: sum(entries, (entry) => Math.max(-entry.cents, 0)),
  }
}

/** The balance as a month ends. After a reopening, later months can hold entries too. */
export const balanceAfter = (fund: Fund, month: number): number =>
  sum(fund.months, (each) => (each.month <= month ? each.income - each.expense : 0))

/** What a crew can spend in the open month. In a reopened one, that is neither later income nor what was spent later. */
export function cashOf(state: State, crew: Crew, open: number = state.campaign.month): number {
  const { balance, months } = fundOf(state, fundHolder(state, crew).id)
  let [running, least] = [balance, balance]
  for (const { income, expense } of months.filter(({ month }) => month > open).reverse())
    least = Math.min(least, (running -= income - expense))
  return least
}

/** A month's permanent record, by its number. */
export const closingId = (month: number): Id => String(month)
