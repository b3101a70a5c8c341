import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import { byAge } from '../core/lists'
import type { Transaction } from '../core/transaction'
import { nextDue } from './bills'
import { fundOf, pageId } from './funds'
import type { Debt } from './schema'

const debtsWhere = (tx: Transaction, test: (debt: Debt) => boolean): Debt[] =>
  [...tx.state.debts.values()].filter(test)

function dropLeaver(tx: Transaction, personId: Id, crewId?: Id): void {
  for (const debt of debtsWhere(tx, (each) => each.crewId === (crewId ?? each.crewId))) {
    const leavers = debt.leavers.filter((each) => each.personId !== personId)
    if (leavers.length < debt.leavers.length) tx.put('debts', { ...debt, leavers })
  }
}

export const moneyCascade: Cascade = {
  rowSplit(tx, fromId, toId) {
    for (const debt of [...tx.state.debts.values()]) {
      const leaver = debt.leavers.find((each) => each.personId === fromId)
      if (leaver) tx.put('debts', { ...debt, leavers: [...debt.leavers, { ...leaver, personId: toId }] })
    }
  },
  // Back on the roster, they answer for all of it again.
  joined: (tx, crewId, personId) => dropLeaver(tx, personId, crewId),
  left(tx, crewId, personId) {
    for (const debt of debtsWhere(tx, (each) => each.crewId === crewId && each.balance > 0))
      tx.put('debts', { ...debt, leavers: [...debt.leavers, { personId, cents: debt.balance }] })
  },
  personDeleted: (tx, personId) => dropLeaver(tx, personId),
  factionDeleted(tx, factionId) {
    for (const debt of debtsWhere(tx, (each) => each.creditorId === factionId))
      tx.put('debts', { ...debt, creditorId: null })
  },
  // A copy has the same way of life, but copying makes no money and no debt.
  crewCopied(tx, fromId, crewId) {
    for (const bill of byAge(tx.state.bills.values())) {
      const firstMonth = bill.crewId === fromId ? nextDue(bill, tx.month) : null
      if (firstMonth !== null) tx.put('bills', { ...bill, id: tx.newId(), crewId, firstMonth, settled: [] })
    }
  },
  crewLoads: (state, crewId) =>
    fundOf(state, crewId).months.map(({ month }) => ['ledger', pageId(crewId, month)]),
  crewDeleted(tx, crewId) {
    for (const { month } of fundOf(tx.state, crewId).months) tx.remove('ledger', pageId(crewId, month))
    tx.remove('funds', crewId)
    for (const collection of ['bills', 'investments', 'debts'] as const)
      for (const each of [...tx.state[collection].values()])
        if (each.crewId === crewId) tx.softDelete(collection, each.id)
    for (const each of [...tx.state.arrears.values()])
      if (each.crewId === crewId) tx.remove('arrears', each.id)
  },
}
