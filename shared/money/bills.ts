import { sum } from '../core/lists'
import type { Bill } from './schema'

/** The first month from `month` on in which a bill falls due, or null if it has ended. */
export function nextDue(bill: Bill, month: number): number | null {
  const due = bill.firstMonth + Math.max(0, Math.ceil((month - bill.firstMonth) / bill.every)) * bill.every
  return due <= (bill.lastMonth ?? Infinity) ? due : null
}

export const billAmount = (bill: Bill, heads: number): number => bill.cents * (bill.perHead ? heads : 1)

export const alreadySettled = (bill: Bill, month: number): number =>
  sum(bill.settled, (each) => (each.month === month ? each.cents : 0))
