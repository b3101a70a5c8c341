import { Pencil, Plus, Trash2 } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import { deleteBill } from '@shared/money/commands/bills'
import { deleteDebt, repay } from '@shared/money/commands/debts'
import { deleteInvestment, investMore, withdraw } from '@shared/money/commands/investments'
import { missedOf } from '@shared/money/debts'
import type { Bill, Debt, Investment } from '@shared/money/schema'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import { affordable, askAmount, fundHint } from './askAmount'
import BillDialog from './BillDialog.vue'
import BorrowDialog from './BorrowDialog.vue'
import InvestDialog from './InvestDialog.vue'

export const addBill = ({ id: crewId }: Crew, income: boolean): Action => ({
  label: income ? 'Add income…' : 'Add expense…',
  icon: Plus,
  words: 'recurring monthly bill',
  run: () => openDialog(BillDialog, { crewId, income }),
})

export const borrow = ({ id: crewId }: Crew): Action => ({
  label: 'Borrow…',
  icon: Plus,
  words: 'loan debt',
  run: () => openDialog(BorrowDialog, { crewId }),
})

export const invest = (crew: Crew): Action => ({
  label: 'Invest…',
  icon: Plus,
  run: () => openDialog(InvestDialog, { crew }),
})

export const repayEarly = (crew: Crew, debt: Debt): Action => ({
  label: `Repay ${debt.name}…`,
  words: 'loan debt',
  run: () =>
    askAmount({
      title: `Repay ${debt.name}`,
      actionLabel: 'Repay',
      hint: `${useCampaign().words.money(debt.balance)} is owed. ${fundHint(crew)}`,
      initial: affordable(crew, missedOf(debt) || debt.balance),
      save: (cents) => useCampaign().dispatch(repay, { debtId: debt.id, cents }),
    }),
})

export const withdrawFrom = ({ id: investmentId, name, principal }: Investment): Action => ({
  label: `Withdraw from ${name}…`,
  run: () =>
    askAmount({
      title: `Withdraw from ${name}`,
      actionLabel: 'Withdraw',
      hint: `${useCampaign().words.money(principal)} is invested.`,
      initial: principal,
      save: (cents) => useCampaign().dispatch(withdraw, { investmentId, cents }),
    }),
})

export const addTo = (crew: Crew, { id: investmentId, name }: Investment): Action => ({
  label: `Invest more in ${name}…`,
  run: () =>
    askAmount({
      title: `Invest more in ${name}`,
      actionLabel: 'Invest',
      hint: fundHint(crew),
      save: (cents) => useCampaign().dispatch(investMore, { investmentId, cents }),
    }),
})

export const writeOff = ({ id: investmentId, name }: Investment): Action => ({
  label: `Write off ${name}`,
  icon: Trash2,
  run: () => useCampaign().act(deleteInvestment, { investmentId }),
})

export const dropDebt = ({ id: debtId, name }: Debt): Action => ({
  label: `Delete ${name}`,
  icon: Trash2,
  run: () => useCampaign().act(deleteDebt, { debtId }),
})

export const billActions = ({ id: crewId }: Crew, bill: Bill): Action[] => [
  {
    label: `Edit ${bill.name}…`,
    icon: Pencil,
    run: () => openDialog(BillDialog, { crewId, income: bill.income, bill }),
  },
  {
    label: `Delete ${bill.name}`,
    icon: Trash2,
    run: () => useCampaign().act(deleteBill, { billId: bill.id }),
  },
]
