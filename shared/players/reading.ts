// Lists that both paper and the player app work out from a listing. They read nothing else.
import { moneyText, signedText } from '../core/text/format'
import { type Figure, type List, right, rowsOf } from '../core/text/sheet'
import { HEADINGS } from '../crews/text/headings'
import type { ListedFund, ListedMonth } from '../money/players'
import { dateText, monthText } from '../time/text'
import type { ListedSheet } from './crewPages'
import type { Badge } from './identity'
import type { Listing } from './listing'

export const moneyIn = ({ campaign }: Listing, cents: number): string => moneyText(cents, campaign.currency)
export const monthIn = ({ campaign }: Listing, month: number): string => monthText(campaign.calendar, month)

export const todayIn = ({ campaign }: Listing): string => dateText(campaign.calendar, campaign.today)

export const badgeIn = ({ color, emblem, image }: Badge): Badge => ({ color, emblem, image })

export function reputationList({ factions, regards }: Listing, { standings }: ListedSheet): List {
  const values = new Map(standings)
  const rows = factions.flatMap(({ key, name }) => {
    const regard = regards.find(({ value }) => value === values.get(key))
    return regard ? [[name, `${signedText(regard.value)} ${regard.label}`, regard.prices]] : []
  })
  return { ...HEADINGS.reputation, rows: rowsOf(rows) }
}

export interface Statement extends Omit<ListedMonth, 'sessions'> {
  opening: number
  closing: number
}

export function statementOf({ months }: ListedFund, month: number): Statement {
  const opening = months.reduce(
    (total, each) => total + (each.month < month ? each.income - each.expense : 0),
    0,
  )
  const listed = months.find((each) => each.month === month) ?? { month, income: 0, expense: 0, entries: [] }
  return { ...listed, opening, closing: opening + listed.income - listed.expense }
}

export function statementFigures(
  listing: Listing,
  { opening, income, expense, closing }: Statement,
): Figure[] {
  const totals = { Opening: opening, 'Money in': income, 'Money out': expense, Closing: closing }
  return Object.entries(totals).map(([label, cents]) => ({ label, value: moneyIn(listing, cents), note: '' }))
}

export function entryList(listing: Listing, { opening, entries, closing }: Statement): List {
  const money = (cents: number): string => moneyIn(listing, cents)
  let balance = opening
  const lines = entries.map(({ text, category, cents }) => [
    text || category,
    category || 'Uncategorized',
    money(cents),
    money((balance += cents)),
  ])
  return {
    title: 'Entries',
    columns: [
      { label: 'Entry' },
      { label: 'Category', width: 34 },
      right('Amount', 30),
      right('Balance', 30),
    ],
    rows: [
      { cells: ['Opening balance', '', '', money(opening)], total: true },
      ...rowsOf(lines),
      { cells: ['Closing balance', '', '', money(closing)], total: true },
    ],
  }
}

/** In the place of a faction's key, none of which starts with a period. */
export const WEB_KEY = '.web'
