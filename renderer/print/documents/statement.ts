import { type List, right, rowsOf, type Sheet, sideBySide, wide } from '@shared/core/text/sheet'
import { totalsByCategory } from '@shared/money/ledger'
import type { ListedFund } from '@shared/money/players'
import { categoryText } from '@shared/money/text/entries'
import type { Listing } from '@shared/players/listing'
import {
  badgeIn,
  entryList,
  moneyIn,
  monthIn,
  type Statement,
  statementFigures,
  statementOf,
} from '@shared/players/reading'

function categoryList(listing: Listing, { entries }: Statement, direction: 1 | -1): List {
  const totals = totalsByCategory(entries, direction)
  return {
    title: direction > 0 ? 'Income by category' : 'Spending by category',
    columns: [{ label: 'Category' }, right('Total', 30)],
    rows: rowsOf(totals.map(({ category, cents }) => [categoryText(category), moneyIn(listing, cents)])),
  }
}

export function statementSheet(listing: Listing, fund: ListedFund, month: number): Omit<Sheet, 'eyebrow'> {
  const statement = statementOf(fund, month)
  const crew = listing.crews.find(({ key }) => key === fund.key)
  const openMonth = listing.campaign.month
  // No record is kept of what these stood at in the past, so they say when they are from.
  const today = [fund.investments, fund.debts].map((list) => ({
    ...list,
    aside: `As of ${monthIn(listing, openMonth)}`,
  }))
  return {
    title: fund.name,
    badge: crew && badgeIn(crew),
    subtitle: '',
    corner: [
      {
        label: 'Monthly statement',
        value: monthIn(listing, month),
        note: month < openMonth ? 'Closed' : 'Open: upkeep is still to come',
      },
    ],
    blocks: [
      { kind: 'figures', figures: statementFigures(listing, statement) },
      wide(entryList(listing, statement)),
      sideBySide([categoryList(listing, statement, 1)], [categoryList(listing, statement, -1)]),
      sideBySide(...today.map((list) => [list])),
    ],
  }
}
