import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import type { Transaction } from '../../core/transaction'
import { DEFAULT_INVESTMENT_RATE } from '../debts'
import type { Investment } from '../schema'
import { addToInvestment } from './balances'
import { mustAfford, mustBePositive, mustBeWithin } from './checks'
import { balancesWhileReopened } from './history'
import { post } from './post'

function putIn(tx: Transaction, investmentId: Id, cents: number, posted: boolean): void {
  const { crewId } = tx.get('investments', investmentId)
  mustBePositive(cents)
  if (posted) {
    mustAfford(tx, crewId, cents)
    const origin = { kind: 'invested', subjectId: investmentId } as const
    post(tx, crewId, [{ cents: negate(cents), category: 'Investments', origin }])
  }
  addToInvestment(tx, investmentId, cents, tx.month)
  tx.log({ kind: 'moneyInvested', crewId, investmentId, cents, posted })
}

/** With `posted` off it records what the crew already holds, and the fund pays nothing. */
export const invest: Command<
  { crewId: Id; name: string; cents: number; ratePpm?: number; posted?: boolean },
  Id
> = {
  run(tx, { crewId, name, cents, ratePpm = DEFAULT_INVESTMENT_RATE, posted = true }) {
    tx.get('crews', crewId)
    const { id } = tx.put('investments', { id: tx.newId(), crewId, name, principal: 0, ratePpm })
    putIn(tx, id, cents, posted)
    return id
  },
}

export const investMore: Command<{ investmentId: Id; cents: number }> = {
  run: (tx, { investmentId, cents }) => putIn(tx, investmentId, cents, true),
}

export const withdraw: Command<{ investmentId: Id; cents: number }> = {
  run(tx, { investmentId, cents }) {
    const { crewId, principal } = tx.get('investments', investmentId)
    mustBeWithin(tx, cents, principal, 'that is invested')
    const least = Math.min(principal, ...balancesWhileReopened(tx, { id: investmentId, crewId }))
    mustBeWithin(tx, cents, Math.max(0, least), 'that is invested throughout the reopened months')
    post(tx, crewId, [
      { cents, category: 'Investments', origin: { kind: 'withdrawn', subjectId: investmentId } },
    ])
    addToInvestment(tx, investmentId, negate(cents), tx.month)
    tx.log({ kind: 'moneyWithdrawn', crewId, investmentId, cents })
  },
}

export type InvestmentFields = Pick<Investment, 'name' | 'ratePpm' | 'principal'>

/** A new principal is a gain, a loss or a correction: the fund does not change. */
export const editInvestment: Command<{ investmentId: Id; fields: Partial<InvestmentFields> }> = {
  run(tx, { investmentId, fields: { principal, ...terms } }) {
    const { crewId, principal: before } = tx.patch('investments', investmentId, terms)
    if (principal !== undefined && principal !== before)
      addToInvestment(tx, investmentId, principal - before, tx.month)
    tx.log({ kind: 'investmentChanged', crewId, investmentId })
  },
}

export const deleteInvestment: Command<{ investmentId: Id }> = {
  run(tx, { investmentId }) {
    tx.log({ kind: 'investmentDeleted', crewId: tx.get('investments', investmentId).crewId, investmentId })
    tx.softDelete('investments', investmentId)
  },
}
