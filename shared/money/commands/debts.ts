import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Debt } from '../schema'
import { mustAfford, mustBePositive, mustBeWithin } from './checks'
import { moveDebt } from './moves'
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
    const unused = { balance: 0, moves: [], missed: null, leavers: [] }
    const { id } = tx.put('debts', { id: tx.newId(), ...usual, ...terms, ...unused })
    moveDebt(tx, id, cents, tx.month)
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
    const { crewId, balance } = tx.get('debts', debtId)
    mustBeWithin(tx, cents, Math.max(0, balance), 'that is owed')
    mustAfford(tx, crewId, cents)
    post(tx, crewId, [
      { cents: negate(cents), category: 'Debt', origin: { kind: 'repaid', subjectId: debtId } },
    ])
    moveDebt(tx, debtId, negate(cents), tx.month)
    tx.log({ kind: 'debtRepaid', crewId, debtId, cents })
    if (cents === balance) tx.log({ kind: 'debtCleared', crewId, debtId })
  },
}

/** A new balance is a penalty, a pardon or a correction: the fund does not change. */
export const editDebt: Command<{ debtId: Id; fields: Partial<DebtTerms & { balance: number }> }> = {
  run(tx, { debtId, fields: { balance, ...terms } }) {
    if (terms.creditorId) tx.get('factions', terms.creditorId)
    const debt = tx.patch('debts', debtId, terms)
    if (balance !== undefined && balance !== debt.balance) {
      // Paying it off freed those who had left, and a new balance does not bind them again.
      if (debt.balance <= 0) tx.patch('debts', debtId, { leavers: [] })
      moveDebt(tx, debtId, balance - debt.balance, null)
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
