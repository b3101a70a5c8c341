import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { withAmount } from '../debts'
import type { Debt } from '../schema'

/** Paying makes up for a missed payment, as far as it goes. */
function stillMissed({ missed }: Debt, added: number, balance: number): Debt['missed'] {
  const cents = Math.min(balance, (missed?.cents ?? 0) + Math.min(0, added))
  return missed && cents > 0 ? { ...missed, cents } : null
}

/** Adds to what is owed. `month` is null for a correction, which holds in reopened months too. */
export function moveDebt(tx: Transaction, debtId: Id, added: number, month: number | null): void {
  const debt = tx.get('debts', debtId)
  const balance = debt.balance + added
  if (added < 0 && balance < 0) refuse(`That would leave less than nothing owed on ${debt.name}.`)
  const moves = month === null ? debt.moves : withAmount(debt.moves, month, added)
  tx.put('debts', { ...debt, balance, moves, missed: stillMissed(debt, added, balance) })
}

export function moveInvestment(tx: Transaction, investmentId: Id, added: number, month: number): void {
  const investment = tx.get('investments', investmentId)
  const principal = investment.principal + added
  if (principal < 0) refuse(`That would leave less than nothing in ${investment.name}.`)
  tx.put('investments', { ...investment, principal, moves: withAmount(investment.moves, month, added) })
}

/** Files what was added to a debt or an investment under another month, unless that has been deleted. */
export function redate(
  tx: Transaction,
  collection: 'debts' | 'investments',
  id: Id,
  added: number,
  from: number,
  to: number,
): void {
  const record = tx.find(collection, id)
  if (record)
    tx.put(collection, {
      ...record,
      moves: withAmount(withAmount(record.moves, from, negate(added)), to, added),
    })
}
