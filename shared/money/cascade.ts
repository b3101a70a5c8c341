import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import { byAge } from '../core/lists'
import type { Transaction } from '../core/transaction'
import { arrearId, nextDue } from './bills'
import { debtsDue, upkeepDue } from './due'
import { fundOf, pageId } from './funds'
import type { Debt } from './schema'

const debtsWhere = (tx: Transaction, test: (debt: Debt) => boolean): Debt[] =>
  [...tx.state.debts.values()].filter(test)

function dropLeavers(tx: Transaction, crewId: Id, personIds: readonly Id[]): void {
  const back = new Set(personIds)
  for (const debt of debtsWhere(tx, (each) => each.crewId === crewId)) {
    const leavers = debt.leavers.filter((each) => !back.has(each.personId))
    if (leavers.length < debt.leavers.length) tx.put('debts', { ...debt, leavers })
  }
}

export const moneyCascade: Cascade = {
  due: (state, from, to) => [...debtsDue(state, from, to), ...upkeepDue(state, from, to)],

  commitments: (state, personIds) =>
    [...state.debts.values()].flatMap(({ id, name, balance, leavers }) =>
      leavers
        .filter(({ personId, cents }) => balance > 0 && cents > 0 && personIds.has(personId))
        .map(({ personId }) => ({
          personId,
          subjectId: id,
          text: `still liable for ${name}`,
          personal: false,
        })),
    ),

  rowSplit(tx, fromId, toId) {
    for (const debt of [...tx.state.debts.values()]) {
      const leaver = debt.leavers.find((each) => each.personId === fromId)
      if (leaver) tx.put('debts', { ...debt, leavers: [...debt.leavers, { ...leaver, personId: toId }] })
    }
  },
  // Back on the roster, they answer for all of it again.
  joined: dropLeavers,
  left(tx, crewId, personIds) {
    // A debt that is paid off lists them too, since a correction may show that it was not.
    for (const debt of debtsWhere(tx, (each) => each.crewId === crewId)) {
      const day = { cents: debt.balance, month: tx.month, moment: tx.newId() }
      tx.put('debts', {
        ...debt,
        leavers: [...debt.leavers, ...personIds.map((personId) => ({ personId, ...day }))],
      })
    }
  },
  // A copy has the same way of life, but copying makes no money and no debt.
  crewCopied(tx, fromId, crewId) {
    for (const bill of byAge(tx.state.bills.values())) {
      const firstMonth = bill.crewId === fromId ? nextDue(bill, tx.month) : null
      if (firstMonth !== null) tx.put('bills', { ...bill, id: tx.newId(), crewId, firstMonth })
    }
  },

  deleting: {
    crews(tx, crewId) {
      for (const { month } of fundOf(tx.state, crewId).months) tx.remove('ledger', pageId(crewId, month))
    },
  },
  arriving: {
    ledger: (_, page) => ({
      ...page,
      id: pageId(page.fundId, page.month),
      // They were posted in another campaign's sessions.
      entries: page.entries.map(({ session, ...entry }) => entry),
    }),
    // They date from before this campaign's first month: no closing here made them, so no reopening may reach them.
    arrears(tx, arrear) {
      const month = arrear.month - tx.month
      return { ...arrear, id: arrearId(arrear.billId, month), month }
    },
  },
}
