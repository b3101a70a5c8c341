import { monthlyCost } from '../../appearance/appearance'
import type { Id } from '../../core/fields'
import { arrearId } from '../bills'
import type { Charge } from '../closingSchema'
import type { Entry } from '../ledgerSchema'
import { chargedOn } from '../upkeep/charges'
import { lineKey } from '../upkeep/lines'
import { movedAfter, type OldClosing } from './format1'
import type { OldBooks } from './oldBooks'

/** A line of a format 1 closing. Its fund is known only if it posted an entry. */
export interface OldLine {
  charge: Charge
  fundId?: Id
  due: number
  paid: number
  lapsed?: boolean
}

/** What was owed after the closing that is being rebuilt, by debt id, apart from borrowing and early repayment. */
export type Owed = Map<Id, number>

const flat = (
  kind: Charge['kind'],
  crewId: Id,
  subjectId: Id,
  standard: number,
  category: string = '',
): Charge => ({
  kind,
  crewId,
  subjectId,
  standard,
  basis: {},
  ...(category && { category }),
})

function chargeOfEntry(
  old: OldBooks,
  closing: OldClosing,
  fundId: Id,
  { origin, cents, category }: Entry,
): Charge | null {
  const { kind, subjectId = '', partyId, month } = origin ?? {}
  const paid = Math.abs(cents)
  if (kind === 'bill') {
    const income = cents === 0 ? old.bills.get(subjectId)?.income : cents > 0
    return flat(income ? 'income' : 'expense', partyId ?? fundId, subjectId, paid, category)
  }
  if (kind === 'appearance') return flat('style', partyId ?? fundId, subjectId, paid)
  if (kind === 'debtPayment')
    return flat('payment', old.debts.get(subjectId)?.crewId ?? fundId, subjectId, paid)
  if (kind === 'licenseFee')
    return { ...flat('license', fundId, subjectId, paid), ...(partyId && { holderId: partyId }) }
  if (kind === 'arrears' && month !== undefined) {
    const arrear = closing.arrearsPaid.find(({ id }) => id === arrearId(subjectId, month))
    const crewId = arrear?.crewId ?? old.bills.get(subjectId)?.crewId ?? fundId
    return { ...flat('arrears', crewId, subjectId, paid, arrear?.category ?? category), basis: { month } }
  }
  if (kind !== 'investmentIncome') return null
  const investment = old.investments.get(subjectId)
  const principal = investment ? investment.principal - movedAfter(investment, closing.month) : 0
  const charge = flat('dividend', investment?.crewId ?? fundId, subjectId, paid)
  return chargedOn({ ...charge, basis: { ratePpm: investment?.ratePpm ?? 0 } }, Math.max(1, principal))
}

/** The lines of one closing: those that its entries show, completed by what its record says. Steps `owed` back. */
export function linesOfClosing(old: OldBooks, closing: OldClosing, owed: Owed): OldLine[] {
  const { month } = closing
  const lines = new Map<string, OldLine>()
  const keyOf = (charge: Charge): string =>
    charge.kind === 'style' || charge.kind === 'arrears'
      ? lineKey(charge)
      : `${charge.kind}/${charge.subjectId}`
  /** The line that an entry showed, or else a new one on which nothing was paid. */
  function lineOf(charge: Charge): OldLine {
    const line = lines.get(keyOf(charge)) ?? { charge, due: 0, paid: 0 }
    lines.set(keyOf(charge), line)
    return line
  }

  for (const { fundId, entries } of old.pagesByMonth.get(month) ?? [])
    for (const entry of entries) {
      const charge = entry.closingId === closing.id && chargeOfEntry(old, closing, fundId, entry)
      if (charge)
        Object.assign(lineOf(charge), { fundId, due: Math.abs(entry.cents), paid: Math.abs(entry.cents) })
    }

  for (const { crewId, billId, category, cents } of closing.arrearsMade) {
    const line = lineOf(flat('expense', crewId, billId, 0))
    line.due += cents
    line.charge = flat('expense', crewId, billId, line.due, category)
  }

  for (const { debtId, interest } of closing.debts) {
    const debt = old.debts.get(debtId)
    const posted = lines.get(`payment/${debtId}`)
    const crewId = debt?.crewId ?? posted?.charge.crewId
    if (!crewId) continue
    const payment = lineOf(flat('payment', crewId, debtId, 0))
    payment.due += old.missed.get(`${debtId}/${month}`) ?? 0
    const before = (owed.get(debtId) ?? 0) - interest + payment.paid
    owed.set(debtId, before)
    const opening = Math.max(1, before - (debt ? movedAfter(debt, month) : 0), payment.due - interest)
    payment.charge = chargedOn(
      { ...payment.charge, basis: { paymentCents: debt?.paymentCents ?? payment.due } },
      opening,
    )
    if (interest === 0) continue
    const charge = chargedOn(
      { ...flat('interest', crewId, debtId, 0), basis: { ratePpm: debt?.ratePpm ?? 0 } },
      opening,
    )
    Object.assign(lineOf(charge), { fundId: payment.fundId, due: interest, paid: interest })
  }

  for (const { licenseId, dueMonth, renewedTo } of closing.licenses) {
    const license = old.licenses.get(licenseId)
    const lists = ({ members }: { members: { personId: Id }[] }): boolean =>
      members.some(({ personId }) => personId === license?.holderId)
    const crewId =
      lines.get(`license/${licenseId}`)?.charge.crewId ??
      license?.payerId ??
      [...old.crews.values()].find(lists)?.id
    if (!crewId) continue
    const line = lineOf({
      ...flat('license', crewId, licenseId, 0),
      ...(license && { holderId: license.holderId }),
    })
    if (renewedTo === null) Object.assign(line, { lapsed: true, due: license?.feeCents ?? 0 })
    const termMonths = renewedTo === null ? (license?.termMonths ?? 1) : renewedTo - month
    line.charge = { ...line.charge, standard: line.due, basis: { dueMonth, termMonths } }
  }

  for (const { crewId, styleId } of closing.stylesLapsed) {
    const { rules } = old.campaign
    const style = rules.styles.find(({ id }) => id === styleId)
    const due = style ? monthlyCost(rules, style, old.headsIn(crewId)) : 0
    Object.assign(lineOf(flat('style', crewId, styleId, due)), { due, lapsed: true })
  }
  return [...lines.values()]
}
