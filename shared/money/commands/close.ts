import type { RecordKey, State } from '../../campaign/state'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { byAge, clamp } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Crew } from '../../crews/schema'
import { monthText } from '../../time/text'
import { closingId, fundHolder, fundOf, pageId } from '../funds'
import type { Closing } from '../schema'
import { openBooks } from '../upkeep/books'
import { monthsAllCanPay, MOST_MONTHS } from '../upkeep/forecast'
import type { Adjustments } from '../upkeep/lines'
import { upkeep } from '../upkeep/upkeep'
import { commitUpkeep } from './commitUpkeep'

/** The pages of a crew's fund beyond the open month, which it has only after a reopening. */
function laterPages(state: State, crew: Crew): Id[] {
  const { id, months } = fundOf(state, fundHolder(state, crew).id)
  return months.filter(({ month }) => month > state.campaign.month).map(({ month }) => pageId(id, month))
}

/** A look that was paid for in a later month lasts until that one closes. */
const boughtLookLater = (tx: Transaction, crew: Crew): boolean =>
  laterPages(tx.state, crew).some((id) =>
    tx
      .get('ledger', id)
      .entries.some(
        ({ origin }) =>
          origin?.kind === 'temporaryLook' &&
          origin.partyId === crew.id &&
          origin.subjectId === crew.temporaryStyleId,
      ),
  )

function closeOne(tx: Transaction, adjustments?: Adjustments): void {
  const { month } = tx
  const nothing = {
    debts: [],
    arrearsPaid: [],
    arrearsMade: [],
    licenses: [],
    stylesLapsed: [],
    looksEnded: [],
  }
  const closing: Closing = { id: closingId(month), month, ...nothing }
  for (const books of openBooks(tx.state)) commitUpkeep(tx, upkeep(books, adjustments), closing)
  for (const crew of byAge(tx.state.crews.values())) {
    const { id: crewId, temporaryStyleId: styleId } = crew
    if (styleId === null || boughtLookLater(tx, crew)) continue
    closing.looksEnded.push({ crewId, styleId })
    tx.patch('crews', crewId, { temporaryStyleId: null })
    tx.log({ kind: 'lookExpired', crewId, styleId })
  }
  tx.put('closings', closing)
  tx.updateCampaign((campaign) => campaign.month++)
}

export interface CloseRequest {
  /** The month that the GM is looking at, so that a second click cannot close the next. */
  month: number
  count?: number
  /** Leaves the first month with a shortfall open. */
  stopAtShortfall?: boolean
  /** For the first month alone. */
  adjustments?: Adjustments
}

/** Returns how many months it closed. */
export const closeMonths: Command<CloseRequest, number> = {
  loads(state, { month, count = 1 }) {
    const holders = [...state.crews.values()].filter((crew) => crew.ownFund)
    const later = holders.flatMap((crew) => laterPages(state, crew)).map((id): RecordKey => ['ledger', id])
    const closing = Array.from({ length: clamp(count, 0, MOST_MONTHS) }, (_, passed): RecordKey[] => [
      ['closings', closingId(month + passed)],
      ...holders.map(({ id }): RecordKey => ['ledger', pageId(id, month + passed)]),
    ])
    return [...closing.flat(), ...later]
  },
  run(tx, { month, count = 1, stopAtShortfall = false, adjustments }) {
    const name = monthText(tx.state.campaign.calendar, month)
    if (month !== tx.month) refuse(month < tx.month ? `${name} is already closed.` : `${name} has not begun.`)
    if (!Number.isInteger(count) || count < 1 || count > MOST_MONTHS)
      refuse(`The number of months must be a whole number from 1 to ${MOST_MONTHS}.`)
    const closed = stopAtShortfall ? monthsAllCanPay(openBooks(tx.state), count, adjustments) : count
    if (closed === 0) refuse(`${name} already has a shortfall. Settle it first, or go on through shortfalls.`)

    tx.log({ kind: 'monthsClosed', first: month, last: month + closed - 1 })
    for (let passed = 0; passed < closed; passed++) closeOne(tx, passed === 0 ? adjustments : undefined)
    return closed
  },
}
