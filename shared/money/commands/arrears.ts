import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { withAmount } from '../debts'
import type { Entry } from '../ledgerSchema'
import type { Arrear } from '../schema'
import { arrearId } from '../upkeep/upkeep'

/** Notes how much more of a reopened month's expense is settled already, unless its bill has been deleted. */
export function addSettled(tx: Transaction, billId: Id, month: number, cents: number): void {
  const bill = tx.find('bills', billId)
  if (bill && cents !== 0) tx.put('bills', { ...bill, settled: withAmount(bill.settled, month, cents) })
}

/** So that reopening takes back the payment as it stands now. */
function amendClosing(tx: Transaction, closingId: Id, arrear: Arrear, added: number): void {
  const { arrearsPaid } = tx.get('closings', closingId)
  const cents = (arrearsPaid.find(({ id }) => id === arrear.id)?.cents ?? 0) - added
  const others = arrearsPaid.filter(({ id }) => id !== arrear.id)
  tx.patch('closings', closingId, { arrearsPaid: cents > 0 ? [...others, { ...arrear, cents }] : others })
}

/** What a correction takes off a payment of arrears is owed again. */
export function followArrears(
  tx: Transaction,
  fundId: Id,
  { origin, category, closingId }: Entry,
  added: number,
): void {
  const { subjectId: billId, month } = origin ?? {}
  if (billId === undefined || month === undefined) return
  if (month >= tx.month) return addSettled(tx, billId, month, negate(added))

  const id = arrearId(billId, month)
  const crewId = tx.find('bills', billId)?.crewId ?? fundId
  const arrear = tx.find('arrears', id) ?? { id, crewId, billId, category, month, cents: 0 }
  const cents = arrear.cents + added
  if (cents < 0) refuse('That would pay more than was owed in arrears.')
  if (cents === 0) tx.remove('arrears', id)
  else tx.put('arrears', { ...arrear, cents })
  if (closingId) amendClosing(tx, closingId, arrear, added)
}
