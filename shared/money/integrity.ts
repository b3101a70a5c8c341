import { type IntegrityCheck } from '../core/integrity'
import { sum } from '../core/lists'
import { refuse } from '../core/refusal'
import { arrearId } from './bills'
import { closingId, monthTotals, pageId } from './funds'

const checkLedgers: IntegrityCheck = ({ crews, funds, ledger, closings }) => {
  for (const fund of funds.values()) {
    const owner = `The ledger of “${crews.get(fund.id)?.name}”`
    let previous = -Infinity
    for (const { month, income, expense } of fund.months) {
      if (month <= previous) refuse(`${owner} has its months out of order.`)
      previous = month
      const page = ledger.get(pageId(fund.id, month))
      if (page?.fundId !== fund.id || page.month !== month) refuse(`${owner} has a month missing.`)
      const totals = monthTotals(month, page.entries)
      if (totals.income !== income || totals.expense !== expense)
        refuse(`${owner} has a month whose totals are not the sum of its entries.`)
      if (new Set(page.entries.map(({ id }) => id)).size < page.entries.length)
        refuse(`${owner} lists an entry twice.`)
      for (const entry of page.entries)
        if (entry.closingId && closings.get(entry.closingId)?.month !== month)
          refuse(`${owner} has an upkeep entry in a month that was not closed.`)
    }
    if (fund.balance !== sum(fund.months, (each) => each.income - each.expense))
      refuse(`${owner} has a balance that is not the sum of its entries.`)
  }
  if (ledger.size !== sum(funds.values(), (fund) => fund.months.length))
    refuse('A month of ledger entries belongs to no fund.')
}

const checkFinances: IntegrityCheck = (whole) => {
  const { campaign, debts, arrears, closings, reopenings, upkeepChanges } = whole
  for (const debt of debts.values()) {
    const owner = `The debt “${debt.name}”`
    if (new Set(debt.leavers.map((each) => each.personId)).size < debt.leavers.length)
      refuse(`${owner} lists a former member twice.`)
  }
  for (const { id, billId, month } of arrears.values())
    if (id !== arrearId(billId, month) || month >= campaign.month)
      refuse('Some arrears are filed under the wrong month.')
  for (const { id, month } of closings.values())
    if (id !== closingId(month) || month >= campaign.month)
      refuse('A month is recorded as closed that is not.')
  for (const { id, month } of [...reopenings.values(), ...upkeepChanges.values()])
    if (id !== closingId(month) || month < campaign.month) refuse('A month is recorded as open that is not.')
  for (const { month } of reopenings.values())
    if (month >= campaign.month + reopenings.size) refuse('The reopened months do not follow one another.')
}

export const checkMoney: IntegrityCheck = (whole) => {
  checkLedgers(whole)
  checkFinances(whole)
}
