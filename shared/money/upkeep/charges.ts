import type { Id } from '../../core/fields'
import { applyRate } from '../../core/money'
import { billAmount, nextDue } from '../bills'
import type { Charge } from '../closingSchema'
import type { Arrear, Bill, Debt, Investment } from '../schema'
import type { Books, FundIds, Renewal, StyleCharge } from './types'

function payeeOf(crewId: Id | null, fundIds: FundIds): Pick<Charge, 'payee'> {
  const fundId = crewId && fundIds.get(crewId)
  return crewId && fundId ? { payee: { crewId, fundId } } : {}
}

export function billCharge(bill: Bill, heads: number, fundIds: FundIds): Charge {
  return {
    kind: bill.income ? 'income' : 'expense',
    crewId: bill.crewId,
    subjectId: bill.id,
    standard: billAmount(bill, heads),
    basis: bill.perHead ? { cents: bill.cents, heads } : {},
    ...(bill.category && { category: bill.category }),
    ...payeeOf(bill.payeeId, fundIds),
  }
}

/** The same interest, payment or investment income, on another principal or debt. */
export function chargedOn(charge: Charge, cents: number): Charge {
  const { ratePpm = 0, paymentCents } = charge.basis
  const standard = paymentCents ?? applyRate(Math.max(0, cents), ratePpm)
  return { ...charge, standard, basis: { ...charge.basis, cents } }
}

export const dividendCharge = ({ id, crewId, principal, ratePpm }: Investment): Charge =>
  chargedOn({ kind: 'dividend', crewId, subjectId: id, standard: 0, basis: { ratePpm } }, principal)

export function debtCharges({ id, crewId, balance, ratePpm, paymentCents }: Debt): Charge[] {
  const charge = (kind: Charge['kind'], basis: Charge['basis']): Charge =>
    chargedOn({ kind, crewId, subjectId: id, standard: 0, basis }, balance)
  return [...(ratePpm ? [charge('interest', { ratePpm })] : []), charge('payment', { paymentCents })]
}

export function arrearCharge(
  { crewId, billId, category, month, cents, payeeId }: Arrear,
  fundIds: FundIds,
): Charge {
  const others = { ...(category && { category }), ...payeeOf(payeeId, fundIds) }
  return { kind: 'arrears', crewId, subjectId: billId, standard: cents, basis: { month }, ...others }
}

function licenseCharges({ crewId, license, bar }: Renewal, month: number): Charge[] {
  const { id: subjectId, holderId, dueMonth, termMonths, feeCents, lapsed } = license
  if (lapsed || dueMonth === null || dueMonth > month) return []
  const basis = { dueMonth, termMonths: termMonths ?? 1, ...(bar && { bar }) }
  return [{ kind: 'license', crewId, subjectId, standard: feeCents, basis, holderId }]
}

function styleCharges({ crewId, styleId, base, heads, cents, servantsMissing }: StyleCharge): Charge[] {
  if (cents === 0 && servantsMissing === 0) return []
  const basis = { cents: base, heads, ...(servantsMissing > 0 && { servantsMissing }) }
  return [{ kind: 'style', crewId, subjectId: styleId, standard: cents, basis }]
}

/** What today's records ask of a fund in its month, in the order of the rules. Arrears are not among them. */
export function chargesOf(books: Books): Charge[] {
  const { month } = books
  const bills = (income: boolean): Charge[] =>
    books.bills
      .filter(({ bill }) => bill.income === income && nextDue(bill, month) === month)
      .map(({ bill, heads }) => billCharge(bill, heads, books.circle.setting.fundIds))
  return [
    ...bills(true),
    ...books.investments.filter(({ principal }) => principal > 0).map(dividendCharge),
    ...books.debts.filter(({ balance }) => balance !== 0).flatMap(debtCharges),
    ...bills(false),
    ...books.renewals.flatMap((renewal) => licenseCharges(renewal, month)),
    ...books.styles.flatMap(styleCharges),
  ]
}
