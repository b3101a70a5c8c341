import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Debt } from '../schema'
import { debtCharges, dividendCharge } from '../upkeep/charges'
import { shiftBalance } from '../upkeep/revise'
import { type Moment, reviseFrom } from './history'

/** What was owed on the day that someone left changes with any correction to the time before it. */
export function leaversAfter({ leavers }: Debt, added: number, { month, id }: Moment): Debt['leavers'] {
  return leavers.map((leaver) =>
    month < leaver.month || (month === leaver.month && id !== undefined && id < leaver.moment)
      ? { ...leaver, cents: leaver.cents + added }
      : leaver,
  )
}

/** Adds to what has been owed since a moment, in the months that have closed since too. */
export function addToDebt(tx: Transaction, debtId: Id, added: number, since: Moment): void {
  const debt = tx.get('debts', debtId)
  tx.put('debts', { ...debt, balance: debt.balance + added, leavers: leaversAfter(debt, added, since) })
  reviseFrom(tx, since.month, (funds) => shiftBalance(funds, debtId, added, debtCharges(debt)))
}

/** Adds to what has been invested since a month, in the months that have closed since too. */
export function addToInvestment(tx: Transaction, investmentId: Id, added: number, since: number): void {
  const investment = tx.get('investments', investmentId)
  const principal = investment.principal + added
  if (principal < 0) refuse(`That would leave less than nothing in ${investment.name}.`)
  tx.put('investments', { ...investment, principal })
  reviseFrom(tx, since, (funds) => shiftBalance(funds, investmentId, added, [dividendCharge(investment)]))
}
