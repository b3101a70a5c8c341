import type { RecordKey, State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { sum } from '../../core/lists'
import { negate } from '../../core/money'
import type { Transaction } from '../../core/transaction'
import { fundHolder, fundOf, monthTotals, pageId } from '../funds'
import type { Entry } from '../ledgerSchema'

/** What a command must declare to post for this crew, in the open month unless another is given. */
export function pageKeys(state: State, crewId: Id, month: number = state.campaign.month): RecordKey[] {
  const crew = state.crews.get(crewId)
  return crew ? [['ledger', pageId(fundHolder(state, crew).id, month)]] : []
}

export const entriesOf = (tx: Transaction, fundId: Id, month: number): Entry[] =>
  tx.find('ledger', pageId(fundId, month))?.entries ?? []

/** The only writer of ledger pages, so that a fund's summary always equals the sum of its entries. */
function writePages(tx: Transaction, fundId: Id, pages: ReadonlyMap<number, Entry[]>): void {
  const months = fundOf(tx.state, fundId).months.filter((each) => !pages.has(each.month))
  for (const [month, entries] of pages) {
    const id = pageId(fundId, month)
    if (entries.length === 0) tx.remove('ledger', id)
    else {
      tx.put('ledger', { id, fundId, month, entries })
      months.push(monthTotals(month, entries))
    }
  }
  months.sort((a, b) => a.month - b.month)
  if (months.length === 0) return tx.remove('funds', fundId)
  // The balance follows the latest month, so that what changes lies together and an undo step holds only that.
  tx.put('funds', { id: fundId, months, balance: sum(months, (each) => each.income - each.expense) })
}

export const writeEntries = (tx: Transaction, fundId: Id, month: number, entries: Entry[]): void =>
  writePages(tx, fundId, new Map([[month, entries]]))

export type NewEntry = Pick<Entry, 'cents' | 'category'> & Partial<Entry>

/** Appends entries, by their month, to the fund that a crew uses. */
export function postMany(
  tx: Transaction,
  crewId: Id,
  byMonth: Iterable<[number, readonly NewEntry[]]>,
): void {
  const fundId = fundHolder(tx.state, tx.get('crews', crewId)).id
  const blank = { note: '', shared: false, ...(crewId !== fundId && { crewId }) }
  const pages = new Map<number, Entry[]>()
  for (const [month, entries] of byMonth) {
    const added = entries.map((entry) => ({ id: entry.id ?? tx.newId(), ...blank, ...entry }))
    pages.set(month, [...(pages.get(month) ?? entriesOf(tx, fundId, month)), ...added])
  }
  writePages(tx, fundId, pages)
}

/** Appends entries of this game session to the fund that a crew uses. */
export const post = (
  tx: Transaction,
  crewId: Id,
  entries: readonly NewEntry[],
  month: number = tx.month,
): void =>
  postMany(tx, crewId, [[month, entries.map((entry) => ({ session: tx.state.campaign.session, ...entry }))]])

export function transferHalves(
  tx: Transaction,
  fromId: Id,
  toId: Id,
  cents: number,
  note: string = '',
): [sent: Entry, received: Entry] {
  const half = { id: tx.newId(), category: 'Transfer', note, shared: false }
  return [
    { ...half, cents: negate(cents), origin: { kind: 'transfer', partyId: toId } },
    { ...half, cents, origin: { kind: 'transfer', partyId: fromId } },
  ]
}

/** Posts both halves of a transfer in the open month. */
export function postTransfer(tx: Transaction, fromId: Id, toId: Id, cents: number, note?: string): void {
  const [sent, received] = transferHalves(tx, fromId, toId, cents, note)
  post(tx, fromId, [sent])
  post(tx, toId, [received])
}

/** What a command must declare to reach any fund's entries for one month. */
export const monthKeys = (state: State, month: number): RecordKey[] =>
  [...state.funds.keys()].map((fundId) => ['ledger', pageId(fundId, month)])
