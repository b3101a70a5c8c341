import { addBill, deleteBill, editBill, forgiveArrears, payArrears } from '@shared/money/commands/bills'
import { closeMonths } from '@shared/money/commands/close'
import {
  borrow,
  deleteDebt,
  editDebt,
  excuseMissed,
  refundDebt,
  releaseFromDebt,
  repay,
} from '@shared/money/commands/debts'
import { addEntry, correctEntry, deleteEntry, payShares, transfer } from '@shared/money/commands/entries'
import {
  deleteInvestment,
  editInvestment,
  invest,
  investMore,
  withdraw,
} from '@shared/money/commands/investments'
import { adjustLine, resetUpkeep, takeTodaysFigures } from '@shared/money/commands/preview'
import { missedOf } from '@shared/money/debts'
import type { Debt } from '@shared/money/schema'
import { todaysFigures } from '@shared/money/upkeep/today'
import { reopenMonth } from '@shared/money/commands/reopen'
import { openBooks } from '@shared/money/upkeep/books'
import { upkeep } from '@shared/money/upkeep/upkeep'
import { type Move, move, type Picker } from './define'

const amount = (pick: Picker) => pick.int(1, 80_000)
const rate = (pick: Picker) => pick.int(0, 40) * 1000
const named = (pick: Picker) => ({ crewId: pick.id('crews'), name: pick.text(), cents: amount(pick) })
const recentMonth = (pick: Picker) => pick.whole.campaign.month - pick.int(0, 2)

function place(pick: Picker) {
  const { fundId, month, entries } = pick.record('ledger')
  return { fundId, month, entry: pick.oneOf(entries) }
}

function adjustment(pick: Picker) {
  const { key, most } = pick.oneOf(openBooks(pick.whole).flatMap((books) => upkeep(books).lines))
  const change = pick.oneOf([
    { mode: 'skip' },
    { mode: 'force' },
    { cents: Math.min(most, amount(pick)) },
  ] as const)
  return { month: pick.whole.campaign.month, key, change }
}

const debtWhere = (pick: Picker, test: (debt: Debt) => boolean) =>
  pick.oneOf([...pick.whole.debts.values()].filter(test))

export const moves: Move[] = [
  move(
    addEntry,
    (pick) => ({
      crewId: pick.id('crews'),
      month: recentMonth(pick),
      cents: pick.int(-50_000, 300_000),
      category: pick.text(),
      note: pick.text(),
      shared: pick.bool(),
    }),
    4,
  ),
  move(correctEntry, (pick) => {
    const where = place(pick)
    return { ...where, fields: { cents: Math.trunc(where.entry.cents / 2) || 0, note: pick.text() } }
  }),
  move(correctEntry, (pick) => ({ ...place(pick), fields: {}, toMonth: recentMonth(pick) })),
  move(deleteEntry, place),
  move(transfer, (pick) => ({ fromId: pick.id('funds'), toId: pick.id('crews'), cents: amount(pick) })),
  move(payShares, (pick) => ({ crewId: pick.id('funds'), cents: amount(pick) })),
  move(
    addBill,
    (pick) => ({ ...named(pick), income: pick.int(1, 3) === 1, perHead: pick.bool(), every: pick.int(1, 3) }),
    2,
  ),
  move(editBill, (pick) => ({
    billId: pick.id('bills'),
    fields: { cents: amount(pick), lastMonth: pick.maybe(() => pick.whole.campaign.month + pick.int(0, 3)) },
  })),
  move(editBill, (pick) => ({
    billId: pick.id('bills'),
    fields: { payeeId: pick.maybe(() => pick.id('crews')) },
  })),
  move(deleteBill, (pick) => ({ billId: pick.id('bills') })),
  move(payArrears, (pick) => {
    const { id, cents } = pick.record('arrears')
    return { arrearId: id, cents: Math.min(cents, amount(pick)) }
  }),
  move(forgiveArrears, (pick) => ({ arrearIds: [pick.id('arrears')] })),
  move(invest, (pick) => ({ ...named(pick), ratePpm: rate(pick), posted: pick.bool() }), 2),
  move(investMore, (pick) => ({ investmentId: pick.id('investments'), cents: amount(pick) })),
  move(withdraw, (pick) => ({ investmentId: pick.id('investments'), cents: pick.int(1, 20_000) })),
  move(editInvestment, (pick) => ({
    investmentId: pick.id('investments'),
    fields: { ratePpm: rate(pick), principal: amount(pick) },
  })),
  move(deleteInvestment, (pick) => ({ investmentId: pick.id('investments') })),
  move(
    borrow,
    (pick) => ({
      ...named(pick),
      ratePpm: rate(pick),
      paymentCents: pick.int(0, 20_000),
      creditorId: pick.oneOf([null, ...pick.whole.factions.keys()]),
      posted: pick.bool(),
    }),
    2,
  ),
  move(repay, (pick) => {
    const { id, balance } = pick.record('debts')
    return { debtId: id, cents: Math.min(balance, amount(pick)) }
  }),
  move(editDebt, (pick) => ({
    debtId: pick.id('debts'),
    fields: { balance: amount(pick), notes: pick.text() },
  })),
  move(deleteDebt, (pick) => ({ debtId: pick.id('debts') })),
  move(releaseFromDebt, (pick) => {
    const debt = debtWhere(pick, ({ leavers }) => leavers.length > 0)
    return { debtId: debt.id, personId: pick.oneOf(debt.leavers).personId }
  }),
  move(
    closeMonths,
    (pick) => ({
      month: pick.whole.campaign.month,
      count: pick.int(1, 2),
      stopAtShortfall: pick.int(1, 4) === 1,
    }),
    2,
  ),
  move(adjustLine, adjustment, 3),
  move(resetUpkeep, (pick) => ({ month: pick.record('upkeepChanges').month })),
  move(takeTodaysFigures, (pick) => ({
    month: pick.whole.campaign.month,
    keys: pick.bool() ? undefined : [pick.oneOf(todaysFigures(pick.whole)).key],
  })),
  move(excuseMissed, (pick) => ({ debtId: debtWhere(pick, (debt) => missedOf(debt) > 0).id })),
  move(refundDebt, (pick) => ({ debtId: debtWhere(pick, (debt) => debt.balance < 0).id })),
  // Pays a debt off, so that a correction to an earlier month can overpay it.
  move(editDebt, (pick) => ({ debtId: pick.id('debts'), fields: { balance: 0 } })),
  move(addBill, (pick) => ({ ...named(pick), payeeId: pick.id('crews') })),
  move(reopenMonth, (pick) => ({ month: pick.whole.campaign.month - 1 }), 2),
]
