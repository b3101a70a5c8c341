import type { Crew } from '../../crews/schema'
import type { Id } from '../../core/fields'
import type { Debt } from '../schema'
import { billAmount, isResting, nextDue } from '../bills'
import { byName, groupBy, sum } from '../../core/lists'
import { liableFor, missedOf } from '../debts'
import { headsOf, rosterOf } from '../../crews/roster'
import { countText, headsText, listText, rateText } from '../../core/text/format'
import type { View } from '../../players/view'
import { dotted, type List, type Row, rowsOf } from '../../core/text/sheet'
import { HEADINGS } from '../../crews/text/headings'

const heldBy = <Item extends { crewId: Id }>(crews: Crew[], items: ReadonlyMap<Id, Item>): Item[] =>
  [...items.values()].filter((item) => crews.some(({ id }) => id === item.crewId))

export function billList({ state, words, title, isSeen }: View, crew: Crew): List {
  const heads = headsOf(rosterOf(state, crew))
  const rows = byName(heldBy([crew], state.bills))
    .sort((a, b) => Number(b.income) - Number(a.income))
    .flatMap((bill): Row[] => {
      const due = nextDue(bill, state.campaign.month)
      if (due === null || (isResting(state, bill) && isSeen(bill.payeeId))) return []
      const amount = words.money(billAmount(bill, heads) * (bill.income ? 1 : -1))
      const detail = dotted(
        bill.perHead && `${words.money(bill.cents)} × ${countText(heads, 'head')}`,
        (bill.every > 1 || due > state.campaign.month) && `Next in ${words.month(due)}`,
        isSeen(bill.payeeId) && `to ${words.name(bill.payeeId)}`,
        bill.lastMonth !== null && `until ${words.month(bill.lastMonth)}`,
      )
      return [
        {
          cells: [title(bill.id), bill.every > 1 ? `Every ${bill.every} months` : 'Monthly', amount],
          detail,
        },
      ]
    })
  return { ...HEADINGS.bills, rows }
}

export const investmentList = ({ state, words, title }: View, crews: Crew[]): List => ({
  ...HEADINGS.investments,
  rows: rowsOf(
    byName(heldBy(crews, state.investments)).map(({ id, ratePpm, principal }) => [
      title(id),
      rateText(ratePpm),
      words.money(principal),
    ]),
  ),
})

function debtRow({ state, words, title, isSeen }: View, debt: Debt): Row {
  const leavers = liableFor(state, debt)
    .filter(({ former, person }) => former && isSeen(person.id))
    .map(({ person, cents }) => `${headsText(title(person.id), person.count)} (${words.money(cents)})`)
  return {
    cells: [title(debt.id), words.money(debt.paymentCents), words.money(debt.balance)],
    detail: dotted(
      isSeen(debt.creditorId) && `To ${words.name(debt.creditorId)}`,
      `${rateText(debt.ratePpm)} interest`,
      missedOf(debt) > 0 && `${words.money(missedOf(debt))} of payments missed`,
      leavers.length > 0 && `still liable after leaving: ${listText(leavers, 6)}`,
    ),
  }
}

export function debtList(view: View, crews: Crew[]): List {
  const { state, words } = view
  const debts = byName(heldBy(crews, state.debts)).filter((debt) => debt.balance > 0)
  const arrears = [...groupBy(heldBy(crews, state.arrears), (each) => each.billId)].map(
    ([billId, months]) => [
      `Arrears on ${words.name(billId)}`,
      '',
      words.money(sum(months, (each) => each.cents)),
    ],
  )
  return {
    ...HEADINGS.debts,
    aside: debts.length > 0 ? 'Each member is liable for the whole' : '',
    rows: [...debts.map((debt) => debtRow(view, debt)), ...rowsOf(arrears)],
  }
}
