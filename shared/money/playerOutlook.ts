import { capitalized } from '../core/text/format'
import { dotted, type Figure, type List, right } from '../core/text/sheet'
import { activeCrews } from '../crews/family'
import type { Crew } from '../crews/schema'
import type { View } from '../players/view'
import { fundHolder } from './funds'
import { mainFunds } from './partyFunds'
import { basisText, cashArithmetic, cashText, lineName, netArithmetic, signedMoney } from './text/upkeep'
import { allBooks, type Books } from './upkeep/books'
import { outlookOf } from './upkeep/forecast'
import { directionOf } from './upkeep/lines'
import { upkeep } from './upkeep/upkeep'

export interface ListedOutlook {
  figures: Figure[]
  upkeep: List
}

function listOutlook(view: View, books: Books): ListedOutlook {
  const { words } = view
  const { fundId, month } = books
  const outlook = outlookOf(books)
  const rows = upkeep(books).lines.flatMap((line) => {
    const cents = line.due * directionOf(line.kind)
    if (cents === 0) return []
    const payee = view.isSeen(line.payee?.crewId) ? line.payee : undefined
    const detail = dotted(
      line.crewId !== fundId && view.title(line.crewId),
      basisText({ ...line, payee }, words),
    )
    return { cells: [capitalized(lineName(line, words)), signedMoney(cents, words)], detail }
  })
  return {
    figures: [
      { label: 'Monthly net', value: signedMoney(outlook.net, words), note: netArithmetic(outlook, words) },
      { label: 'Cash left', value: cashText(outlook), note: cashArithmetic(outlook, month, words) },
    ],
    upkeep: {
      title: `Upkeep for ${words.month(month)}`,
      columns: [{ label: 'Item' }, right('Due', 30)],
      rows,
    },
  }
}

/** The coming upkeep of the party's main funds, by their keys. What secrets will cost or bring is no part of it. */
export function listOutlooks(view: View): Map<string, ListedOutlook> {
  const { state } = view
  const funds = mainFunds(state)
  const isOnFund = (crew?: Crew): boolean => crew !== undefined && funds.has(fundHolder(state, crew).id)
  const payments = [...state.bills.values()].filter(
    ({ payeeId }) => payeeId && isOnFund(state.crews.get(payeeId)),
  )
  const payers = new Set(payments.map(({ crewId }) => crewId))
  const crews = activeCrews(state).filter(
    (crew) => (payers.has(crew.id) || isOnFund(crew)) && view.isOpen(crew.id),
  )
  const licenses = new Map([...state.licenses].filter(([id]) => view.isOpen(id)))
  // A line that came and went with a Secret crew's being archived would tell of it.
  const known = new Map(
    [...state.crews].map(([id, crew]) => [
      id,
      crew.archived && !view.isSeen(id) ? { ...crew, archived: false } : crew,
    ]),
  )
  const listed = [...allBooks({ ...state, licenses, crews: known }, crews).values()].filter(({ fundId }) =>
    funds.has(fundId),
  )
  return new Map(listed.map((books) => [view.key(books.fundId), listOutlook(view, books)]))
}
