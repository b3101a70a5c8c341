import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { arrearId } from '../bills'
import type { Charge } from '../closingSchema'
import type { Arrear } from '../schema'
import { arrearOf } from '../upkeep/effects'
import { unpaidOf } from '../upkeep/lines'
import { editLines } from '../upkeep/revise'
import { billedLines, reviseMonth } from './history'

/** Adds `arrear.cents`, which may be negative, to what is owed. A deleted crew owes nothing. */
export function addArrears(tx: Transaction, arrear: Arrear): void {
  if (arrear.cents === 0 || !tx.find('crews', arrear.crewId)) return
  const owed = tx.find('arrears', arrear.id)
  const cents = (owed?.cents ?? 0) + arrear.cents
  if (cents > 0) tx.put('arrears', { ...(owed ?? arrear), cents })
  else tx.remove('arrears', arrear.id)
}

const OVERPAID = 'That would pay more than was owed in arrears.'

/** What a correction takes off a payment of arrears is owed again. `paid` describes the payment. */
export function oweAgain(tx: Transaction, paid: Charge, added: number): void {
  const {
    subjectId: billId,
    basis: { month = 0 },
  } = paid
  const isExpense = (line: Charge): boolean => line.kind === 'expense' && line.subjectId === billId
  const lines = billedLines(tx, month)
  const expense = lines?.find(isExpense)
  // The expense has since been dropped from its month.
  if (lines && !expense) return

  if (month >= tx.month) {
    const settled = (expense?.settled ?? 0) - added
    if (expense?.billed && settled > unpaidOf(expense.billed)) refuse(OVERPAID)
    return reviseMonth(tx, month, (funds) => editLines(funds, isExpense, (line) => ({ ...line, settled })))
  }
  if (owedOn(tx, billId, month) + added < 0) refuse(OVERPAID)
  addArrears(tx, arrearOf(expense ?? paid, month, added, tx.state.crews))
}

export const owedOn = (tx: Transaction, billId: Id, month: number): number =>
  tx.find('arrears', arrearId(billId, month))?.cents ?? 0
