import type { Crew } from '@shared/crews/schema'
import type { Id } from '@shared/core/fields'
import type { Debt } from '@shared/money/schema'
import type { Person } from '@shared/crews/personSchema'
import { appearanceOf, costMultiplier, gizmoOf, headsToDress } from '@shared/appearance/appearance'
import { billAmount, nextDue } from '@shared/money/bills'
import { byName, groupBy, sum } from '@shared/core/lists'
import { liableFor } from '@shared/money/debts'
import { balanceOf, fundHolder } from '@shared/money/funds'
import { headsOf } from '@shared/crews/roster'
import { countText, headsText, listText, rateText } from '@shared/core/text/format'
import { appearanceText } from '@shared/appearance/text'
import type { Edition } from '../../edition'
import { dotted, type Figure, type List, type Row, rowsOf } from '../../sheet'
import { HEADINGS } from './headings'

const heldBy = <Item extends { crewId: Id }>(crews: Crew[], items: ReadonlyMap<Id, Item>): Item[] =>
  [...items.values()].filter((item) => crews.some(({ id }) => id === item.crewId))

export function fundFigure({ state, words }: Edition, crew: Crew): Figure {
  const holder = fundHolder(state, crew)
  const note = holder.id === crew.id ? 'The crew’s own' : `Shared with ${holder.name}`
  return { label: 'Fund', value: words.money(balanceOf(state, crew)), note }
}

export function appearanceList({ state, words }: Edition, crew: Crew): List {
  const appearance = appearanceOf(state, crew)
  const gizmo = gizmoOf(state, crew)
  const multiplier = costMultiplier(state.campaign.rules, headsToDress(state, crew))
  const cost =
    appearance.why === 'own'
      ? `${words.money(appearance.worn.cents)} × ${multiplier} for the crew’s size.`
      : appearanceText(appearance)
  const detail = [appearance.worn.effect, cost, gizmo && `Gizmo ${gizmo}.`].join(' ')
  return {
    ...HEADINGS.appearance,
    rows: [{ cells: [appearance.worn.name, words.money(appearance.cents)], detail }],
  }
}

export function billList({ state, words }: Edition, crew: Crew, roster: Person[]): List {
  const heads = headsOf(roster)
  const rows = byName(heldBy([crew], state.bills))
    .sort((a, b) => Number(b.income) - Number(a.income))
    .flatMap((bill): Row[] => {
      const due = nextDue(bill, state.campaign.month)
      if (due === null) return []
      const amount = words.money(billAmount(bill, heads) * (bill.income ? 1 : -1))
      const detail = dotted(
        bill.perHead && `${words.money(bill.cents)} × ${countText(heads, 'head')}`,
        (bill.every > 1 || due > state.campaign.month) && `Next in ${words.month(due)}`,
        bill.lastMonth !== null && `until ${words.month(bill.lastMonth)}`,
      )
      return [
        { cells: [bill.name, bill.every > 1 ? `Every ${bill.every} months` : 'Monthly', amount], detail },
      ]
    })
  return { ...HEADINGS.bills, rows }
}

export const investmentList = ({ state, words }: Edition, crews: Crew[]): List => ({
  ...HEADINGS.investments,
  rows: rowsOf(
    byName(heldBy(crews, state.investments)).map(({ name, ratePpm, principal }) => [
      name,
      rateText(ratePpm),
      words.money(principal),
    ]),
  ),
})

function debtRow({ state, words }: Edition, debt: Debt): Row {
  const leavers = liableFor(state, debt)
    .filter(({ former }) => former)
    .map(({ person, cents }) => `${headsText(person.name, person.count)} (${words.money(cents)})`)
  return {
    cells: [debt.name, words.money(debt.paymentCents), words.money(debt.balance)],
    detail: dotted(
      debt.creditorId && `To ${words.name(debt.creditorId)}`,
      `${rateText(debt.ratePpm)} interest`,
      debt.missed && `${words.money(debt.missed.cents)} missed in ${words.month(debt.missed.month)}`,
      leavers.length > 0 && `still liable after leaving: ${listText(leavers, 6)}`,
    ),
  }
}

export function debtList(edition: Edition, crews: Crew[]): List {
  const { state, words } = edition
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
    rows: [...debts.map((debt) => debtRow(edition, debt)), ...rowsOf(arrears)],
  }
}
