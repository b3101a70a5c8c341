import type { Id } from '../core/fields'
import { capitalized } from '../core/text/format'
import { dotted, type Figure, type List, right } from '../core/text/sheet'
import { activeCrews } from '../crews/family'
import type { View } from '../players/view'
import { fundHolder } from './funds'
import { basisText, cashArithmetic, cashText, lineName, netArithmetic, signedMoney } from './text/upkeep'
import { allBooks } from './upkeep/books'
import { outlookOf } from './upkeep/forecast'
import { directionOf } from './upkeep/lines'
import { upkeep } from './upkeep/upkeep'

export interface ListedOutlook {
  figures: Figure[]
  upkeep: List
}

/** A fund's coming upkeep as the players can work it out. What secrets will cost or bring is no part of it. */
export function listOutlook(view: View, fundId: Id): ListedOutlook | null {
  const { state, words } = view
  const { month } = state.campaign
  const payers = new Set([...state.bills.values()].flatMap(({ crewId, payeeId }) => (payeeId ? crewId : [])))
  const crews = activeCrews(state).filter(
    (crew) => (payers.has(crew.id) || fundHolder(state, crew).id === fundId) && view.isOpen(crew.id),
  )
  const licenses = new Map([...state.licenses].filter(([id]) => view.isOpen(id)))
  const books = allBooks({ ...state, licenses }, crews).get(fundId)
  if (!books) return null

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
