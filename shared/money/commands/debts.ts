import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import { missedOf } from '../debts'
import type { Debt } from '../schema'
import { addToDebt } from './balances'
import { mustAfford, mustBePositive, mustBeWithin } from './checks'
import { balancesWhileReopened } from './history'
import { post } from './post'

export type DebtTerms = Pick<Debt, 'name' | 'creditorId' | 'ratePpm' | 'paymentCents' | 'notes'>

type Loan = Partial<DebtTerms> & { crewId: Id; name: string; cents: number; posted?: boolean }

/** With `posted` off it records what the crew already owes, and the fund gains nothing. */
export const borrow: Command<Loan, Id> = {
  run(tx, { cents, posted = true, ...terms }) {
    const { id: crewId } = tx.get('crews', terms.crewId)
    const creditor = terms.creditorId ? { partyId: tx.get('factions', terms.creditorId).id } : {}
    mustBePositive(cents)
    const usual = { creditorId: null, ratePpm: 0, paymentCents: 0, notes: '' }
    const unused = { balance: 0, missed: 0, leavers: [] }
    const { id } = tx.put('debts', { id: tx.newId(), ...usual, ...terms, ...unused })
    addToDebt(tx, id, cents, { month: tx.month })
    if (posted)
      post(tx, crewId, [
        { cents, category: 'Debt', origin: { kind: 'borrowed', subjectId: id, ...creditor } },
      ])
    tx.log({ kind: 'moneyBorrowed', crewId, debtId: id, cents, posted })
    return id
  },
}

export const repay: Command<{ debtId: Id; cents: number }> = {
  run(tx, { debtId, cents }) {
    const debt = tx.get('debts', debtId)
    const { crewId, balance } = debt
    mustBeWithin(tx, cents, Math.max(0, balance), 'that is owed')
    const [owedThen = balance] = balancesWhileReopened(tx, debt)
    mustBeWithin(tx, cents, Math.max(0, owedThen), 'that was owed in this reopened month')
    mustAfford(tx, crewId, cents)
    // Paying makes up for missed payments, as far as it goes.
    const madeUp = Math.min(cents, missedOf(debt))
    const origin = { kind: 'repaid', subjectId: debtId, ...(madeUp > 0 && { madeUp }) } as const
    post(tx, crewId, [{ cents: negate(cents), category: 'Debt', origin }])
    tx.patch('debts', debtId, { missed: missedOf(debt) - madeUp })
    addToDebt(tx, debtId, negate(cents), { month: tx.month })
    tx.log({ kind: 'debtRepaid', crewId, debtId, cents })
    if (cents === balance) tx.log({ kind: 'debtCleared', crewId, debtId })
  },
}

/** Takes back what a correction showed to have been paid too much. */
export const refundDebt: Command<{ debtId: Id }> = {
  run(tx, { debtId }) {
    const { crewId, name, balance } = tx.get('debts', debtId)
    if (tx.state.reopenings.size > 0)
      refuse('Close the reopened months first: they may still add to the debt.')
    if (balance >= 0) refuse(`${name} is not overpaid.`)
    const cents = negate(balance)
    post(tx, crewId, [{ cents, category: 'Debt', origin: { kind: 'repaid', subjectId: debtId } }])
    addToDebt(tx, debtId, cents, { month: tx.month })
    tx.log({ kind: 'debtRefunded', crewId, debtId, cents })
  },
}

/** The creditor stops asking for missed payments. They stay on the debt. */
export const excuseMissed: Command<{ debtId: Id }> = {
  run(tx, { debtId }) {
    const debt = tx.get('debts', debtId)
    if (missedOf(debt) === 0) refuse(`No payment on ${debt.name} is missed.`)
    tx.put('debts', { ...debt, missed: 0 })
    tx.log({ kind: 'missedExcused', crewId: debt.crewId, debtId, cents: missedOf(debt) })
  },
}

/** A new balance is a penalty, a pardon or a correction: the fund does not change. */
export const editDebt: Command<{ debtId: Id; fields: Partial<DebtTerms & { balance: number }> }> = {
  run(tx, { debtId, fields: { balance, ...terms } }) {
    if (terms.creditorId) tx.get('factions', terms.creditorId)
    const debt = tx.patch('debts', debtId, terms)
    if (balance !== undefined && balance !== debt.balance) {
      // Paying it off freed those who had left, and a new balance does not bind them again.
      if (balance < 0) refuse(`That would leave less than nothing owed on ${debt.name}.`)
      const leavers = debt.balance <= 0 ? [] : debt.leavers
      // A pardon comes off the missed payments first.
      const missed = Math.max(0, missedOf(debt) + Math.min(0, balance - debt.balance))
      tx.patch('debts', debtId, { leavers, missed })
      addToDebt(tx, debtId, balance - debt.balance, { month: tx.month })
    }
    tx.log({ kind: 'debtChanged', crewId: debt.crewId, debtId })
  },
}

export const deleteDebt: Command<{ debtId: Id }> = {
  run(tx, { debtId }) {
    tx.log({ kind: 'debtDeleted', crewId: tx.get('debts', debtId).crewId, debtId })
    tx.softDelete('debts', debtId)
  },
}

export const releaseFromDebt: Command<{ debtId: Id; personId: Id }> = {
  run(tx, { debtId, personId }) {
    const debt = tx.get('debts', debtId)
    const leavers = debt.leavers.filter((each) => each.personId !== personId)
    if (leavers.length === debt.leavers.length) refuse('Only someone who has left the crew can be released.')
    tx.put('debts', { ...debt, leavers })
    tx.log({ kind: 'liabilityReleased', debtId, personId })
  },
}
