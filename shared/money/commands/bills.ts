import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import type { Bill } from '../schema'
import { mustAfford, mustBeWithin } from './checks'
import { post } from './post'

export type BillFields = Omit<Bill, 'id' | 'crewId' | 'settled'>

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
    }
    const { id } = tx.put('bills', { id: tx.newId(), ...usual, ...fields, settled: [] })
    tx.log({ kind: 'billAdded', crewId, billId: id })
    return id
  },
}

export const editBill: Command<{ billId: Id; fields: Partial<BillFields> }> = {
  run(tx, { billId, fields }) {
    tx.log({ kind: 'billChanged', crewId: tx.patch('bills', billId, fields).crewId, billId })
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
    const { crewId, billId, category, month, cents: owed } = tx.get('arrears', arrearId)
    mustBeWithin(tx, cents, owed, 'that is owed')
    mustAfford(tx, crewId, cents)
    post(tx, crewId, [
      { cents: negate(cents), category, origin: { kind: 'arrears', subjectId: billId, month } },
    ])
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
