import type { Crew } from '@shared/crews/schema'
import type { Entry } from '@shared/money/ledgerSchema'
import { balanceAfter, fundOf, monthTotals, pageId } from '@shared/money/funds'
import { type LedgerRow, ledgerRows, totalsByCategory } from '@shared/money/ledger'
import { crewsOnFund } from '@shared/money/upkeep/books'
import { categoryText, entryText } from '@shared/money/text/entries'
import type { Edition } from '../edition'
import { dotted, type List, type Part, right, rowsOf, type Sheet, sideBySide, wide } from '../sheet'
import { debtList, investmentList } from './crew/wealth'

function entryList({ words }: Edition, opening: number, rows: LedgerRow[], closing: number): List {
  const lines = rows.map(({ entry, balance }) => [
    entryText(entry, words),
    categoryText(entry.category),
    words.money(entry.cents),
    words.money(balance),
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
      { cells: ['Opening balance', '', '', words.money(opening)], total: true },
      ...rowsOf(lines),
      { cells: ['Closing balance', '', '', words.money(closing)], total: true },
    ],
  }
}

function categoryList({ words }: Edition, entries: readonly Entry[], direction: 1 | -1): List {
  const totals = totalsByCategory(entries, direction)
  return {
    title: direction > 0 ? 'Income by category' : 'Spending by category',
    columns: [{ label: 'Category' }, right('Total', 30)],
    rows: rowsOf(totals.map(({ category, cents }) => [categoryText(category), words.money(cents)])),
  }
}

async function statementOf(edition: Edition, holder: Crew, month: number): Promise<Sheet> {
  const { state, words } = edition
  const id = pageId(holder.id, month)
  const fund = fundOf(state, holder.id)
  const rows = ledgerRows(fund, (await edition.read('ledger', [id])).values())
  const entries = rows.map(({ entry }) => entry)
  const [opening, closing] = [balanceAfter(fund, month - 1), balanceAfter(fund, month)]
  const crews = crewsOnFund(state, holder)
  const { income, expense } = monthTotals(month, entries)
  const totals = {
    Opening: opening,
    'Money in': income,
    'Money out': expense,
    Closing: closing,
  }
  // No record is kept of what these stood at in the past, so they say when they are from.
  const today = [investmentList(edition, crews), debtList(edition, crews)].map((list) => ({
    ...list,
    aside: `As of ${words.month(state.campaign.month)}`,
  }))
  return {
    eyebrow: edition.imprint,
    title: holder.name,
    subtitle: '',
    corner: [
      {
        label: 'Monthly statement',
        value: words.month(month),
        note: month < state.campaign.month ? 'Closed' : 'Open: upkeep is still to come',
      },
    ],
    blocks: [
      {
        kind: 'figures',
        figures: Object.entries(totals).map(([label, cents]) => ({
          label,
          value: words.money(cents),
          note: '',
        })),
      },
      wide(entryList(edition, opening, rows, closing)),
      sideBySide([categoryList(edition, entries, 1)], [categoryList(edition, entries, -1)]),
      sideBySide(...today.map((list) => [list])),
    ],
  }
}

export const statementPart = (edition: Edition, holder: Crew, month: number): Part => ({
  name: dotted(holder.name, edition.words.month(month)),
  make: () => statementOf(edition, holder, month),
})
