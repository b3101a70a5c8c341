import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { moneyText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { monthText } from '../../time/text'
import { cashOf, fundHolder } from '../funds'

export function mustBePositive(cents: number): void {
  if (!Number.isInteger(cents) || cents <= 0) refuse('The amount must be more than zero.')
}

/** `limit` completes "The amount cannot be more than the $5.00 …". */
export function mustBeWithin(tx: Transaction, cents: number, most: number, limit: string): void {
  mustBePositive(cents)
  if (cents > most)
    refuse(`The amount cannot be more than the ${moneyText(most, tx.state.campaign.currency)} ${limit}.`)
}

export function mustAfford(tx: Transaction, crewId: Id, cents: number): void {
  const holder = fundHolder(tx.state, tx.get('crews', crewId))
  mustBeWithin(tx, cents, cashOf(tx.state, holder), `in the fund of ${holder.name}`)
}

export function mustBeOpen(tx: Transaction, month: number): void {
  const name = monthText(tx.state.campaign.calendar, month)
  if (month !== tx.month) refuse(month < tx.month ? `${name} is already closed.` : `${name} has not begun.`)
}
