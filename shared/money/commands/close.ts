import type { RecordKey } from '../../campaign/state'
import type { Command } from '../../core/command'
import { byAge, clamp } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { lastDayOf } from '../../time/dates'
import { catchUpTo } from '../../time/passing'
import { fullText } from '../../goals/text'
import { monthsBeforeFull } from '../../goals/turn'
import { monthText } from '../../time/text'
import type { Closing, Reopening } from '../closingSchema'
import { closingId, pageId } from '../funds'
import { allBooks, type Books, openBooks } from '../upkeep/books'
import { monthsAllCanPay, MOST_MONTHS } from '../upkeep/forecast'
import { type Upkeep, upkeepOfCircle } from '../upkeep/upkeep'
import { mustBeOpen } from './checks'
import { commitUpkeep } from './commitUpkeep'
import { emptyFormerFunds } from './formerFunds'
import { postUpkeep } from './postUpkeep'

function endLooks(tx: Transaction, reopening: Reopening | undefined): Closing['looksEnded'] {
  const ended = [...(reopening?.looksEnded ?? [])]
  for (const { id: crewId, temporaryStyleId: styleId } of byAge(tx.all('crews'))) {
    const isThis = (look: Closing['looksEnded'][number]): boolean =>
      look.crewId === crewId && look.styleId === styleId
    if (styleId === null || reopening?.looksKept.some(isThis)) continue
    tx.patch('crews', crewId, { temporaryStyleId: null })
    if (ended.some(isThis)) continue
    ended.push({ crewId, styleId })
    tx.log({ kind: 'lookExpired', crewId, styleId })
  }
  return ended
}

/** Closes the open month from every fund's books, and returns its upkeep. */
function closeBooks(tx: Transaction, funds: Iterable<Books>): Upkeep[] {
  const { month } = tx
  const id = closingId(month)
  const reopening = tx.find('reopenings', id)
  const circles = new Set([...funds].map(({ circle }) => circle))
  const results = [...circles].flatMap((circle) => [...upkeepOfCircle(circle).values()])

  const crewsThen = reopening && new Map(reopening.funds.map(({ fundId, crewIds }) => [fundId, crewIds]))
  const billed = results.map((result) => {
    const { fundId, crewIds } = result.books
    return {
      fundId,
      crewIds: crewsThen ? (crewsThen.get(fundId) ?? []) : crewIds,
      lines: commitUpkeep(tx, result),
    }
  })
  postUpkeep(tx, results, reopening)
  tx.put('closings', {
    id,
    month,
    funds: billed.filter(({ crewIds, lines }) => crewIds.length + lines.length > 0),
    adjustments: tx.find('upkeepChanges', id)?.adjustments ?? {},
    looksEnded: endLooks(tx, reopening),
  })
  tx.remove('upkeepChanges', id)
  tx.remove('reopenings', id)
  for (const later of results[0]?.next.circle.reopenings ?? []) tx.put('reopenings', later)
  tx.updateCampaign((campaign) => campaign.month++)
  if (reopening) emptyFormerFunds(tx)
  return results
}

/** Closes the open month and the next ones, `count` in all, as their previews show them. Any command may call it. */
export function closeOpenMonths(tx: Transaction, count: number = 1): void {
  tx.log({ kind: 'monthsClosed', first: tx.month, last: tx.month + count - 1 })
  let carried: Books[] | null = null
  for (let passed = 0; passed < count; passed++) {
    catchUpTo(tx, lastDayOf(tx.state.campaign.calendar, tx.month))
    const isReopened = tx.state.reopenings.size > 0
    const results = closeBooks(tx, carried ?? allBooks(tx.state).values())
    // Opening the books anew would read all arrears again for every month.
    carried = isReopened ? null : results.map(({ next }) => next)
  }
}

export interface CloseRequest {
  /** The month that the GM is looking at, so that a second click cannot close the next. */
  month: number
  count?: number
  /** Leaves the first month with a new shortfall open. */
  stopAtShortfall?: boolean
}

/** Returns how many months it closed. It goes no further than the month in which a clock fills. */
export const closeMonths: Command<CloseRequest, number> = {
  loads(state, { month, count = 1 }) {
    const holders = [...state.crews.values()].filter((crew) => crew.ownFund)
    return Array.from({ length: clamp(count, 0, MOST_MONTHS) }, (_, passed): RecordKey[] => [
      ['closings', closingId(month + passed)],
      ...holders.map(({ id }): RecordKey => ['ledger', pageId(id, month + passed)]),
    ]).flat()
  },
  run(tx, { month, count = 1, stopAtShortfall = false }) {
    mustBeOpen(tx, month)
    if (!Number.isInteger(count) || count < 1 || count > MOST_MONTHS)
      refuse(`The number of months must be a whole number from 1 to ${MOST_MONTHS}.`)
    const { months, goal } = monthsBeforeFull(tx.state, count)
    if (goal && months === 0) refuse(`${fullText(goal)} Say what came of it before the month ends.`)
    const closed = stopAtShortfall ? monthsAllCanPay(openBooks(tx.state), months) : months
    if (closed === 0)
      refuse(
        `${monthText(tx.state.campaign.calendar, month)} already has a shortfall. Settle it first, or go on through shortfalls.`,
      )
    closeOpenMonths(tx, closed)
    return closed
  },
}
