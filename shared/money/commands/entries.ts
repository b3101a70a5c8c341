import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { fundHolder } from '../funds'
import type { Entry } from '../ledgerSchema'
import { mustAfford } from './checks'
import { followCorrection, followMove } from './corrections'
import { emptyFormerFunds } from './formerFunds'
import { entriesOf, post, postTransfer, writeEntries } from './post'
import { type Payout, postShares } from './shares'

export type EntryFields = Pick<Entry, 'cents' | 'category' | 'note' | 'shared'>

function mustHaveBegun(tx: Transaction, month: number): void {
  if (month > tx.month) refuse('That month has not begun. Pick the open month or an earlier one.')
}

export const addEntry: Command<Pick<Entry, 'cents'> & Partial<EntryFields> & { crewId: Id; month?: number }> =
  {
    run(tx, { crewId, month = tx.month, cents, category = '', note = '', shared = false }) {
      mustHaveBegun(tx, month)
      post(tx, crewId, [{ cents, category: category.trim(), note, shared }], month)
      tx.log({ kind: 'entryPosted', crewId, month, cents, note, shared })
    },
  }

/** An entry as a screen shows it. Its origin tells which other pages a change must reach. */
export interface EntryPlace {
  fundId: Id
  month: number
  entry: Pick<Entry, 'id' | 'origin'>
}

const entryAt = (tx: Transaction, { fundId, month, entry }: EntryPlace): Entry =>
  entriesOf(tx, fundId, month).find(({ id }) => id === entry.id) ??
  refuse('That entry is no longer in the ledger.')

/** The funds that hold this entry: two for a transfer or a payment to a crew, unless the other crew is gone. */
const fundsWith = (tx: Transaction, { fundId, month }: EntryPlace, entry: Entry): Id[] =>
  entry.origin?.kind === 'transfer' || entry.origin?.kind === 'received' || entry.origin?.payeeId
    ? [...tx.state.funds.keys()].filter((each) =>
        entriesOf(tx, each, month).some(({ id }) => id === entry.id),
      )
    : [fundId]

/** For the journal, whose line is as secret as the entry. */
function about({ crewId, origin }: Entry): { aboutIds?: Id[] } {
  const aboutIds = [crewId, origin?.subjectId, origin?.partyId].flatMap((id) => id ?? [])
  return aboutIds.length > 0 ? { aboutIds } : {}
}

/** Works in any month, and `toMonth` moves the entry to another. */
export const correctEntry: Command<EntryPlace & { fields: Partial<EntryFields>; toMonth?: number }> = {
  run(tx, { fields, toMonth, ...place }) {
    const { fundId, month } = place
    const entry = entryAt(tx, place)
    const { cents = entry.cents } = fields
    const moved = toMonth !== undefined && toMonth !== month
    if (moved) mustHaveBegun(tx, toMonth)
    if (moved && entry.closingId) refuse('An entry posted by upkeep stays in the month that it closed.')
    if (entry.origin && cents * entry.cents < 0)
      refuse(
        `This entry is money ${entry.cents < 0 ? 'going out' : 'coming in'}, and cannot be turned around. Type it under ${entry.cents < 0 ? 'Expense' : 'Income'}.`,
      )

    for (const id of fundsWith(tx, place, entry)) {
      const changed = { ...fields, cents: id === fundId ? cents : negate(cents) }
      const entries = entriesOf(tx, id, month).map((each) =>
        each.id === entry.id ? { ...each, ...changed } : each,
      )
      const leaving = entries.filter((each) => moved && each.id === entry.id)
      writeEntries(
        tx,
        id,
        month,
        entries.filter((each) => !leaving.includes(each)),
      )
      if (moved) writeEntries(tx, id, toMonth, [...entriesOf(tx, id, toMonth), ...leaving])
    }
    followCorrection(tx, fundId, month, entry, cents - entry.cents)
    if (moved) followMove(tx, { ...entry, cents }, month, toMonth)
    emptyFormerFunds(tx)
    tx.log({ kind: 'entryCorrected', crewId: fundId, month, from: entry.cents, to: cents, ...about(entry) })
  },
}

export const deleteEntry: Command<EntryPlace> = {
  run(tx, place) {
    const { fundId, month } = place
    const entry = entryAt(tx, place)
    for (const id of fundsWith(tx, place, entry))
      writeEntries(
        tx,
        id,
        month,
        entriesOf(tx, id, month).filter((each) => each.id !== entry.id),
      )
    followCorrection(tx, fundId, month, entry, negate(entry.cents))
    emptyFormerFunds(tx)
    tx.log({ kind: 'entryDeleted', crewId: fundId, month, cents: entry.cents, ...about(entry) })
  },
}

export const transfer: Command<{ fromId: Id; toId: Id; cents: number; note?: string }> = {
  run(tx, { fromId, toId, cents, note }) {
    const holder = (id: Id): Id => fundHolder(tx.state, tx.get('crews', id)).id
    if (holder(fromId) === holder(toId)) refuse('Those crews use the same fund. Pick another crew.')
    mustAfford(tx, fromId, cents)
    postTransfer(tx, fromId, toId, cents, note)
    tx.log({ kind: 'moneyTransferred', fromId, toId, cents })
  },
}

export const payShares: Command<Payout> = {
  run(tx, payout) {
    mustAfford(tx, payout.crewId, payout.cents)
    postShares(tx, payout)
  },
}
