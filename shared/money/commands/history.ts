import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import type { BilledFund, Charge } from '../closingSchema'
import { closingId } from '../funds'
import { fundThen, linesOf } from '../upkeep/revise'

type Edit = (funds: BilledFund[]) => BilledFund[]

/** Where a month's lines are stored, if it has ever closed. */
const homeOf = (tx: Transaction, month: number): 'closings' | 'reopenings' =>
  month < tx.month ? 'closings' : 'reopenings'

/** Undefined for a month that has never closed. */
export function billedLines(tx: Transaction, month: number): Charge[] | undefined {
  const record = tx.find(homeOf(tx, month), closingId(month))
  return record && linesOf(record.funds)
}

/** What was owed on a debt, or invested, in each reopened month that billed its crew. The open month is first. */
export function balancesWhileReopened(tx: Transaction, { id, crewId }: { id: Id; crewId: Id }): number[] {
  return tx
    .all('reopenings')
    .sort((a, b) => a.month - b.month)
    .filter(({ funds }) => fundThen(funds, crewId))
    .map(({ funds }) => linesOf(funds).find(({ subjectId }) => subjectId === id)?.basis.cents ?? 0)
}

/** Edits the stored lines of a month that is closed or reopened. */
export function reviseMonth(tx: Transaction, month: number, edit: Edit): void {
  const home = homeOf(tx, month)
  const record = tx.find(home, closingId(month))
  const funds = record && edit(record.funds)
  if (record && funds && funds !== record.funds) tx.put(home, { ...record, funds })
}

export function reviseFrom(tx: Transaction, first: number, edit: Edit): void {
  const end = tx.month + tx.state.reopenings.size
  for (let month = Math.max(0, first); month < end; month++) reviseMonth(tx, month, edit)
}

/** When something happened: in a month, and there as the entry with this id was made. No id means just now. */
export interface Moment {
  month: number
  id?: Id
}

/** Upkeep is the last thing in its month, so it stands before everything in the next. */
export const afterClosing = (month: number): Moment => ({ month: month + 1, id: '' })
