import type { Id } from '../../core/fields'
import { applyRate } from '../../core/money'
import { alreadySettled, billAmount, nextDue } from '../bills'
import { owedIn, principalIn } from '../debts'
import type { Arrear, Bill, Debt } from '../schema'
import type { Books, Renewal, StyleCharge } from './books'
import { type Adjustments, type Charge, lineFor, type UpkeepLine } from './lines'

export interface Upkeep {
  books: Books
  lines: UpkeepLine[]
  closing: number
  /** The books as the next month opens. A record that did not change keeps its identity. */
  next: Books
}

type Meet = (charge: Charge) => UpkeepLine

/** A bill runs into arrears once a month at most. */
export const arrearId = (billId: Id, month: number): Id => `${billId}.${month}`

function billCharge(bill: Bill, heads: number, month: number): Charge {
  const settled = alreadySettled(bill, month)
  return {
    kind: bill.income ? 'income' : 'expense',
    crewId: bill.crewId,
    subjectId: bill.id,
    standard: Math.max(0, billAmount(bill, heads) - settled),
    basis: bill.perHead ? { cents: bill.cents, heads, settled } : { settled },
  }
}

function serviceDebt(debt: Debt, month: number, meet: Meet): Debt {
  const opening = owedIn(debt, month)
  if (opening === 0) return debt
  const { crewId, id: subjectId, ratePpm } = debt
  const standard = applyRate(opening, ratePpm)
  const basis = { cents: opening, ratePpm }
  const interest = ratePpm && meet({ kind: 'interest', crewId, subjectId, standard, basis }).paid
  const most = Math.max(0, Math.min(opening, debt.balance) + interest)
  const { outcome, due, paid } = meet({
    kind: 'payment',
    crewId,
    subjectId,
    standard: Math.min(debt.paymentCents, most),
    basis: { cents: opening + interest },
    most,
  })
  const missed =
    outcome === 'short' ? { month, cents: due - paid } : outcome === 'skipped' ? debt.missed : null
  return { ...debt, balance: debt.balance + interest - paid, missed }
}

function payArrear(arrear: Arrear, meet: Meet): Arrear[] {
  const { crewId, billId: subjectId, cents, month } = arrear
  const { paid } = meet({
    kind: 'arrears',
    crewId,
    subjectId,
    standard: cents,
    basis: { month },
    most: cents,
  })
  return paid === cents ? [] : [paid === 0 ? arrear : { ...arrear, cents: cents - paid }]
}

function payExpense(bill: Bill, heads: number, month: number, meet: Meet): Arrear[] {
  const { outcome, due, paid } = meet(billCharge(bill, heads, month))
  if (outcome !== 'short') return []
  const { id: billId, crewId, category } = bill
  return [{ id: arrearId(billId, month), crewId, billId, category, month, cents: due - paid }]
}

function renew(renewal: Renewal, month: number, meet: Meet): Renewal {
  const { crewId, license, bar } = renewal
  if (license.lapsed || (license.dueMonth ?? Infinity) > month) return renewal
  const { outcome } = meet({
    kind: 'license',
    crewId,
    subjectId: license.id,
    standard: license.feeCents,
    basis: { bar },
  })
  if (outcome === 'skipped') return renewal
  const fields = outcome === 'lapsed' ? { lapsed: true } : { dueMonth: month + (license.termMonths ?? 1) }
  return { ...renewal, license: { ...license, ...fields } }
}

function keepsUp({ crewId, styleId, base, dueIn }: StyleCharge, month: number, meet: Meet): boolean {
  const { cents, servantsMissing } = dueIn(month)
  if (cents === 0 && servantsMissing === 0) return true
  const basis = { cents: base, servantsMissing }
  return meet({ kind: 'style', crewId, subjectId: styleId, standard: cents, basis }).outcome !== 'lapsed'
}

/** One fund's upkeep for one month. The preview, the closing and the forecast all come from here. */
export function upkeep(books: Books, adjustments: Adjustments = {}): Upkeep {
  const { month } = books
  const lines: UpkeepLine[] = []
  let { balance } = books
  const meet: Meet = (charge) => {
    const line = lineFor(charge, balance, adjustments)
    lines.push(line)
    balance = line.balance
    return line
  }

  const due = books.bills.filter(({ bill }) => nextDue(bill, month) === month)
  for (const { bill, headsIn } of due) if (bill.income) meet(billCharge(bill, headsIn(month), month))
  for (const investment of books.investments) {
    const { crewId, id: subjectId, ratePpm } = investment
    const cents = principalIn(investment, month)
    if (cents > 0)
      meet({
        kind: 'dividend',
        crewId,
        subjectId,
        standard: applyRate(cents, ratePpm),
        basis: { cents, ratePpm },
      })
  }
  const debts = books.debts.map((debt) => serviceDebt(debt, month, meet))
  const arrears = [
    ...books.arrears.flatMap((arrear) => payArrear(arrear, meet)),
    ...due.flatMap(({ bill, headsIn }) => (bill.income ? [] : payExpense(bill, headsIn(month), month, meet))),
  ]
  const renewals = books.renewals.map((renewal) => renew(renewal, month, meet))
  const styles = books.styles.filter((style) => keepsUp(style, month, meet))

  const opening = balance + (books.ahead.find((each) => each.month === month + 1)?.cents ?? 0)
  const next = { ...books, month: month + 1, balance: opening, debts, arrears, renewals, styles }
  return { books, lines, closing: balance, next }
}
