import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import type { Bill } from './schema'

/** The first month from `month` on in which a bill falls due, or null if it has ended. */
export function nextDue(bill: Bill, month: number): number | null {
  const due = bill.firstMonth + Math.max(0, Math.ceil((month - bill.firstMonth) / bill.every)) * bill.every
  return due <= (bill.lastMonth ?? Infinity) ? due : null
}

/** An archived crew earns nothing, so an expense that goes to one is not billed. */
export const isResting = ({ crews }: Pick<State, 'crews'>, { payeeId }: Bill): boolean =>
  payeeId !== null && crews.get(payeeId)?.archived === true

export const billAmount = (bill: Pick<Bill, 'cents' | 'perHead'>, heads: number): number =>
  bill.cents * (bill.perHead ? heads : 1)

/** A bill runs into arrears once a month at most. */
export const arrearId = (billId: Id, month: number): Id => `${billId}.${month}`
