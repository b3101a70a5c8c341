import { ArrowLeftRight, HandCoins } from '@lucide/vue'
import { activeCrews } from '@shared/crews/family'
import { rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { fundHolder } from '@shared/money/funds'
import { exporters } from '@renderer/features/import/public/openImport'
import { openPrint } from '@renderer/print/public/openPrint'
import { useCampaign } from '@renderer/stores/campaign'
import {
  type Action,
  crewRecords,
  menuOffers,
  offeredAt,
  type Offer,
  type Offers,
} from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import { fundRecords } from '../fundRecords'
import {
  addBill,
  addTo,
  billActions,
  borrow,
  dropDebt,
  invest,
  repayEarly,
  withdrawFrom,
  writeOff,
} from '../moneyActions'
import SharesDialog from '../SharesDialog.vue'
import TransferDialog from '../TransferDialog.vue'

export function transfer(crew: Crew): Action {
  const { state } = useCampaign()
  const holder = fundHolder(state, crew)
  const others = activeCrews(state).filter((each) => each.ownFund && each.keepsBooks && each !== holder)
  return {
    label: 'Transfer…',
    icon: ArrowLeftRight,
    words: 'money',
    why: others.length === 0 && 'No other crew has a fund.',
    run: () => openDialog(TransferDialog, { crew, others }),
  }
}

export const payShares = (crew: Crew): Action => ({
  label: 'Pay shares…',
  icon: HandCoins,
  why: rosterOf(useCampaign().state, crew).length === 0 && 'Nobody is on the roster.',
  run: () => openDialog(SharesDialog, { crew }),
})

const tab = (name: string) => (crewId: string) => `/ledger/${crewId}?tab=${name}`

export const offers: Offers = {
  records: (state) => [
    ...crewRecords(state, state.bills, 'Recurring', tab('Recurring')),
    ...crewRecords(state, state.debts, 'Debt', tab('Debts')),
    ...crewRecords(state, state.investments, 'Investment', tab('Investments')),
  ],
  crewActions(crew, state) {
    if (!crew.keepsBooks) return []
    const fundId = fundHolder(state, crew).id
    const rowOffers = (name: string, actions: Action[]): Offer[] =>
      offeredAt(tab(name)(crew.id), menuOffers(name, actions))
    return offeredAt(`/ledger/${crew.id}`, [
      { label: 'Add an entry', words: 'ledger money income expense pay', at: `/ledger/${crew.id}?do=entry` },
      transfer(crew),
      payShares(crew),
      { label: 'Print a statement…', run: () => openPrint({ document: 'statement', crewId: fundId }) },
      { label: 'Export the ledger as CSV…', run: async () => (await exporters()).exportLedger(fundId) },
      { ...addBill(crew, true), at: tab('Recurring')(crew.id) },
      { ...addBill(crew, false), at: tab('Recurring')(crew.id) },
      { ...borrow(crew), at: tab('Debts')(crew.id) },
      { ...invest(crew), at: tab('Investments')(crew.id) },
      ...fundRecords('debts', crew)
        .filter(({ balance }) => balance > 0)
        .map((debt) => ({ ...repayEarly(crew, debt), at: `${tab('Debts')(crew.id)}&debt=${debt.id}` })),
      ...fundRecords('investments', crew).map((each) => ({
        ...withdrawFrom(each),
        at: tab('Investments')(crew.id),
      })),
      ...rowOffers(
        'Recurring',
        fundRecords('bills', crew).flatMap((bill) => billActions(crew, bill)),
      ),
      ...rowOffers('Debts', fundRecords('debts', crew).map(dropDebt)),
      ...rowOffers(
        'Investments',
        fundRecords('investments', crew).flatMap((each) => [addTo(crew, each), writeOff(each)]),
      ),
      { label: 'Forecast the fund', at: tab('Forecast')(crew.id) },
    ])
  },
}
