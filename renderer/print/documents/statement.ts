import type { Crew } from '@shared/model/crew'
import type { Entry } from '@shared/model/ledger'
import { compareText, groupBy } from '@shared/rules/collections'
import { balanceAfter, fundOf, monthTotals, pageId } from '@shared/rules/funds'
import { categoryText, entryText } from '@shared/text/entries'
import type { Edition } from '../edition'
import { dotted, type List, type Part, right, rowsOf, type Sheet, sideBySide, wide } from '../sheet'
import { debtList, investmentList } from './crew/wealth'

function entryList({ words }: Edition, opening: number, entries: readonly Entry[]): List {
  let balance = opening
  const lines = entries.map((entry) => [
    entryText(entry, words),
    categoryText(entry.category),
    words.money(entry.cents),
    words.money((balance += entry.cents)),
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
      { cells: ['Closing balance', '', '', words.money(balance)], total: true },
    ],
  }
}

function categoryList({ words }: Edition, month: number, entries: readonly Entry[]): List {
  const rows = [...groupBy(entries, (entry) => categoryText(entry.category))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([category, alike]) => {
      const { income, expense } = monthTotals(month, alike)
      return [category, words.money(income), words.money(expense)]
    })
  const columns = [{ label: 'Category' }, right('In', 26), right('Out', 26)]
  return { title: 'By category', columns, rows: rowsOf(rows) }
}

async function statementOf(edition: Edition, holder: Crew, month: number): Promise<Sheet> {
  const { state, words } = edition
  const id = pageId(holder.id, month)
  const entries = (await edition.read('ledger', [id])).get(id)?.entries ?? []
  const fund = fundOf(state, holder.id)
  const opening = balanceAfter(fund, month - 1)
  const { income, expense } = monthTotals(month, entries)
  const totals = {
    Opening: opening,
    'Money in': income,
    'Money out': expense,
    Closing: balanceAfter(fund, month),
  }
  // No record is kept of what these stood at in the past, so they say when they are from.
  const today = [debtList(edition, holder), investmentList(edition, holder)].map((list) => ({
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
      wide(entryList(edition, opening, entries)),
      sideBySide([categoryList(edition, month, entries)], today),
    ],
  }
}

export const statementPart = (edition: Edition, holder: Crew, month: number): Part => ({
  name: dotted(holder.name, edition.words.month(month)),
  make: () => statementOf(edition, holder, month),
})
