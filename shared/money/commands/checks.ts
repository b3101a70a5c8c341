import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { moneyText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { fundHolder, fundOf } from '../funds'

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
  mustBeWithin(tx, cents, fundOf(tx.state, holder.id).balance, `in the fund of ${holder.name}`)
}
