import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { headsOf, rosterOf } from '../../crews/roster'
import { nextDue } from '../bills'
import type { Bill } from '../schema'
import { fundIdsOf, isBilled } from '../upkeep/books'
import { billCharge } from '../upkeep/charges'
import { withLine } from '../upkeep/revise'
import { fundToBill } from '../upkeep/today'
import { mustAfford, mustBeWithin } from './checks'
import { post } from './post'

export type BillFields = Omit<Bill, 'id' | 'crewId'>

function checkPayee(tx: Transaction, { id, crewId, payeeId, income }: Bill): void {
  if (payeeId === null) return
  if (income) refuse('Only an expense can be paid to another crew.')
  if (payeeId === crewId) refuse('A crew cannot pay itself. Pick another crew.')
  const { name, archived } = tx.get('crews', payeeId)
  if (archived && tx.before.bills.get(id)?.payeeId !== payeeId)
    refuse(`${name} is archived. Bring it back first.`)
}

/** A bill that is added while months are reopened is meant for them, from its first month on. */
function billReopenedMonths(tx: Transaction, bill: Bill): void {
  const crew = tx.get('crews', bill.crewId)
  for (const reopening of tx.all('reopenings')) {
    if (!isBilled(crew) || nextDue(bill, reopening.month) !== reopening.month) continue
    const charge = billCharge(bill, headsOf(rosterOf(tx.state, crew)), fundIdsOf(tx.state))
    const funds = withLine(reopening.funds, charge, fundToBill(tx.state, reopening, crew.id))
    tx.put('reopenings', { ...reopening, funds })
  }
}

/** A flat monthly expense from the open month on, unless told otherwise. */
export const addBill: Command<Pick<Bill, 'crewId' | 'name' | 'cents'> & Partial<BillFields>, Id> = {
  run(tx, fields) {
    const { id: crewId } = tx.get('crews', fields.crewId)
    const usual = {
      category: '',
      income: false,
      perHead: false,
      every: 1,
      firstMonth: tx.month,
      lastMonth: null,
      payeeId: null,
    }
    const bill = tx.put('bills', { id: tx.newId(), ...usual, ...fields })
    checkPayee(tx, bill)
    billReopenedMonths(tx, bill)
    tx.log({ kind: 'billAdded', crewId, billId: bill.id })
    return bill.id
  },
}

export const editBill: Command<{ billId: Id; fields: Partial<BillFields> }> = {
  run(tx, { billId, fields }) {
    const bill = tx.patch('bills', billId, fields)
    checkPayee(tx, bill)
    tx.log({ kind: 'billChanged', crewId: bill.crewId, billId })
  },
}

/** Its arrears are still owed. */
export const deleteBill: Command<{ billId: Id }> = {
  run(tx, { billId }) {
    tx.log({ kind: 'billDeleted', crewId: tx.get('bills', billId).crewId, billId })
    tx.softDelete('bills', billId)
  },
}

export const payArrears: Command<{ arrearId: Id; cents: number }> = {
  run(tx, { arrearId, cents }) {
    const { crewId, billId, payeeId, category, month, cents: owed } = tx.get('arrears', arrearId)
    mustBeWithin(tx, cents, owed, 'that is owed')
    mustAfford(tx, crewId, cents)
    const [id, about, fundIds] = [tx.newId(), { subjectId: billId, month }, fundIdsOf(tx.state)]
    const origin = { kind: 'arrears', ...about, ...(payeeId && { payeeId }) } as const
    // Two crews that share a fund can pay one another without a cent moving.
    if (fundIds.get(payeeId ?? '') !== fundIds.get(crewId)) {
      post(tx, crewId, [{ id, cents: negate(cents), category, origin }])
      if (payeeId)
        post(tx, payeeId, [{ id, cents, category, origin: { kind: 'received', ...about, partyId: crewId } }])
    }
    if (cents === owed) tx.remove('arrears', arrearId)
    else tx.patch('arrears', arrearId, { cents: owed - cents })
    tx.log({ kind: 'arrearsPaid', crewId, billId, cents })
  },
}

export const forgiveArrears: Command<{ arrearIds: readonly Id[] }> = {
  run(tx, { arrearIds }) {
    for (const id of arrearIds) {
      const { crewId, billId, cents } = tx.get('arrears', id)
      tx.remove('arrears', id)
      tx.log({ kind: 'arrearsForgiven', crewId, billId, cents })
    }
  },
}
