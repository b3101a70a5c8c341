import type { Records } from '../../campaign/state'
import { applyRate } from '../../core/money'
import { recordsOf, type Upgrade } from '../../core/upgrade'
import { billAmount } from '../bills'
import type { Adjustment } from '../closingSchema'
import { closingId } from '../funds'
import type { Debt } from '../schema'
import { MOST_MONTHS } from '../upkeep/forecast'
import { rebuildClosings } from './closings'
import { movedAfter, type OldArrear, type OldDebt } from './format1'
import { type OldBooks, readOldBooks } from './oldBooks'
import { markSessions } from './sessions'

/** Format 1 showed only the latest missed payment. Each closing holds the one before it. */
function missedInAll(old: OldBooks, { id, missed }: OldDebt): number {
  let [total, mark] = [0, missed]
  for (const { month, debts } of old.closings) {
    if (mark?.month !== month) continue
    total += mark.cents
    mark = debts.find(({ debtId }) => debtId === id)?.missedBefore ?? null
  }
  return total + (mark?.cents ?? 0)
}

function upgradedDebt(old: OldBooks, debt: OldDebt): Debt {
  const { moves, ...kept } = debt
  const left = new Map(old.crews.get(debt.crewId)?.members.map((each) => [each.personId, each.left]))
  // The day is not known, so they count as having left after every entry of their month.
  const leavers = debt.leavers.map((each) => ({
    ...each,
    month: left.get(each.personId) ?? old.campaign.month,
    moment: 'z',
  }))
  return { ...kept, missed: missedInAll(old, debt), leavers }
}

/**
 * A month that was left reopened has no closing to rebuild. Its preview gets, as typed amounts, what format 1
 * would have billed: nothing on money that came later, and no arrears that were settled since.
 */
function changesToReopened(old: OldBooks): Records['upkeepChanges'][] {
  const byMonth = new Map<number, Record<string, Adjustment>>()
  function type(
    month: number,
    kind: string,
    { id, crewId }: { id: string; crewId: string },
    cents: number,
  ): void {
    byMonth.set(month, { ...byMonth.get(month), [`${kind}/${crewId}/${id}/`]: { cents } })
  }
  const open = old.campaign.month
  const monthsBefore = ({ moves }: Pick<OldDebt, 'moves'>): number[] => {
    const last = moves.reduce((most, { month }) => Math.max(most, month), open)
    return Array.from({ length: Math.min(last - open, MOST_MONTHS) }, (_, passed) => open + passed)
  }

  for (const bill of old.bills.values())
    for (const { month, cents } of bill.settled.filter((each) => each.month >= open))
      type(month, 'expense', bill, Math.max(0, billAmount(bill, old.headsIn(bill.crewId)) - cents))
  for (const each of old.investments.values())
    for (const month of monthsBefore(each))
      type(month, 'dividend', each, rateOf(each.principal - movedAfter(each, month), each.ratePpm))
  for (const debt of old.debts.values()) {
    let { balance } = debt
    for (const month of monthsBefore(debt)) {
      const owed = Math.max(0, balance - movedAfter(debt, month))
      const interest = rateOf(owed, debt.ratePpm)
      const payment = Math.min(debt.paymentCents, owed + interest)
      type(month, 'interest', debt, interest)
      type(month, 'payment', debt, payment)
      balance += interest - payment
    }
  }
  return [...byMonth].map(([month, adjustments]) => ({ id: closingId(month), month, adjustments }))
}

const rateOf = (cents: number, ppm: number): number => applyRate(Math.max(0, cents), ppm)

export const upgradeMoney: Upgrade = (document) => {
  markSessions(document)
  const old = readOldBooks(document)
  const arrears = recordsOf<OldArrear>(document, 'arrears')
  Object.assign(document, {
    closings: rebuildClosings(old, arrears),
    upkeepChanges: changesToReopened(old),
    arrears: arrears.map((arrear) => ({ ...arrear, payeeId: null })),
    bills: [...old.bills.values()].map(({ settled, ...bill }) => ({ ...bill, payeeId: null })),
    investments: [...old.investments.values()].map(({ moves, ...investment }) => investment),
    debts: [...old.debts.values()].map((debt) => upgradedDebt(old, debt)),
  })
}
