import type { Id } from '../../core/fields'
import { byAge, groupBy, sum } from '../../core/lists'
import { arrearId } from '../bills'
import type { Adjustment, Charge, Closing } from '../closingSchema'
import { balanceAfter } from '../funds'
import { arrearCharge } from '../upkeep/charges'
import { directionOf, lineKey } from '../upkeep/lines'
import { inRuleOrder } from '../upkeep/revise'
import type { OldArrear } from './format1'
import type { OldBooks } from './oldBooks'
import { linesOfClosing, type OldLine, type Owed } from './oldLines'

/** Lines as a closing stores them, with the GM's handling that explains each one that the rules alone do not. */
function asBilled(
  lines: readonly OldLine[],
  opening: number,
  adjustments: Record<string, Adjustment>,
): Charge[] {
  let balance = opening
  return lines.flatMap(({ charge, due, paid, lapsed }): Charge | [] => {
    const { kind, basis } = charge
    const cash = Math.max(0, balance)
    balance += directionOf(kind) * paid
    if (lapsed) {
      const barred = due <= cash ? { basis: { ...basis, bar: 'unrecorded' as const } } : {}
      return { ...charge, ...barred, billed: { due, paid, outcome: 'lapsed' } }
    }
    const forced = directionOf(kind) < 0 && paid > cash && paid === due
    const held = kind === 'arrears' && paid < due && paid !== cash
    const typed = held ? paid : due !== charge.standard ? due : undefined
    const mode = forced || (held && paid > cash) ? 'force' : held && paid === 0 ? 'skip' : undefined
    if (mode || typed !== undefined)
      adjustments[lineKey(charge)] =
        mode === 'skip' ? { mode } : { ...(typed !== undefined && { cents: typed }), ...(mode && { mode }) }
    if (kind === 'arrears' && paid === 0) return []
    const missed = kind === 'payment' && paid < due ? { missed: due - paid } : {}
    return {
      ...charge,
      billed: { due, paid, outcome: forced ? 'forced' : paid < due ? 'short' : 'paid', ...missed },
    }
  })
}

/** Steps `unpaid` back to before a closing, and gives a line to each arrear that it then held. */
function withArrears(lines: readonly OldLine[], unpaid: Map<Id, OldArrear>, month: number): OldLine[] {
  const posted = new Map<Id, OldLine>()
  for (const line of lines.filter(({ charge }) => charge.kind === 'arrears')) {
    const { crewId, subjectId: billId, category = '', basis } = line.charge
    const id = arrearId(billId, basis.month ?? 0)
    const cents = line.paid + (unpaid.get(id)?.cents ?? 0)
    unpaid.set(id, { crewId, category, ...unpaid.get(id), id, billId, month: basis.month ?? 0, cents })
    posted.set(id, line)
  }
  const others = lines.filter(({ charge }) => charge.kind !== 'arrears')
  for (const arrear of unpaid.values()) {
    if (arrear.month < month) continue
    unpaid.delete(arrear.id)
    // A corrected entry can leave arrears that the closing's own record does not list.
    const isListed = others.some(({ charge }) => charge.subjectId === arrear.billId)
    const charge = arrearCharge({ ...arrear, payeeId: null }, new Map())
    if (arrear.month === month && !isListed)
      others.push({ charge: { ...charge, kind: 'expense', basis: {} }, due: arrear.cents, paid: 0 })
  }
  const owed = byAge(unpaid.values()).sort((a, b) => a.month - b.month)
  const arrears = owed.map((arrear) => ({
    paid: 0,
    ...posted.get(arrear.id),
    charge: arrearCharge({ ...arrear, payeeId: null }, new Map()),
    due: arrear.cents,
  }))
  return [...others, ...arrears]
}

/** Rebuilds every closing, newest first, so that closing it again posts what it did. */
export function rebuildClosings(old: OldBooks, arrears: readonly OldArrear[]): Closing[] {
  const owed: Owed = new Map([...old.debts.values()].map(({ id, balance }) => [id, balance]))
  const unpaid = new Map(arrears.map((arrear) => [arrear.id, arrear]))
  const rebuilt = old.closings.map((closing): Closing => {
    const { id, month, looksEnded } = closing
    const lines = withArrears(linesOfClosing(old, closing, owed), unpaid, month)
    const fundsThen = new Map([...old.crews.keys()].map((crewId) => [crewId, old.fundOf(crewId)]))
    for (const { charge, fundId } of lines) if (fundId) fundsThen.set(charge.crewId, fundId)
    const byFund = groupBy(
      lines,
      ({ charge, fundId }) => fundId ?? fundsThen.get(charge.crewId) ?? charge.crewId,
    )
    const crewsByFund = groupBy(fundsThen.keys(), (crewId) => fundsThen.get(crewId) ?? crewId)

    const adjustments: Record<string, Adjustment> = {}
    const funds = [...new Set([...crewsByFund.keys(), ...byFund.keys()])].map((fundId) => {
      const own = (byFund.get(fundId) ?? []).sort((a, b) => inRuleOrder(a.charge, b.charge))
      const fund = old.funds.get(fundId)
      const opening =
        (fund ? balanceAfter(fund, month) : 0) - sum(own, (line) => directionOf(line.charge.kind) * line.paid)
      return { fundId, crewIds: crewsByFund.get(fundId) ?? [], lines: asBilled(own, opening, adjustments) }
    })
    return { id, month, funds, adjustments, looksEnded }
  })
  return byAge(rebuilt)
}
