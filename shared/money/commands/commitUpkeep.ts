import { wordsFor } from '../../campaign/words'
import { LIMITS } from '../../core/limits'
import { clamp, groupBy, sum } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { BilledFund, Charge } from '../closingSchema'
import { liableFor, missedOf } from '../debts'
import type { Debt } from '../schema'
import { lineName } from '../text/upkeep'
import { debtDifference } from '../upkeep/carry'
import { addedToDebt, arrearOf, isDebtLine, lapsesNow, licenseAfter } from '../upkeep/effects'
import { bareCharge, changesFate, differs, stillUnpaid, unpaidOf, type UpkeepLine } from '../upkeep/lines'
import type { Upkeep } from '../upkeep/upkeep'
import { addArrears } from './arrears'
import { leaversAfter } from './balances'
import { afterClosing } from './history'

// A line that comes out as it did before its month was reopened is in the journal already, and is not logged again.

/** What a payment adds to a debt's missed payments. Paying more than the usual makes up for them. */
function missedBy(payment: UpkeepLine, debt: Debt | undefined): number {
  if (!differs(payment)) return payment.billed?.missed ?? 0
  const extra = payment.paid - (payment.basis.paymentCents ?? 0)
  return unpaidOf(payment) - clamp(extra, 0, debt ? missedOf(debt) : 0)
}

/** `lines` are one debt's interest and payment. */
function commitDebt(tx: Transaction, before: Debt, lines: readonly UpkeepLine[], payment: UpkeepLine): void {
  const { id: debtId, crewId } = before
  const balance = before.balance + sum(lines, (line) => addedToDebt(line.kind, line.paid))
  const missed = Math.max(0, before.missed + missedBy(payment, before) - (payment.settled ?? 0))
  const leavers = leaversAfter(before, debtDifference(lines), afterClosing(tx.month))
  const debt = tx.put('debts', { ...before, balance, missed, leavers })
  if (!differs(payment)) return
  if (balance === 0 && payment.paid > 0) tx.log({ kind: 'debtCleared', crewId, debtId })
  if (payment.outcome !== 'short') return
  const personIds = liableFor(tx.state, debt).map(({ person }) => person.id)
  tx.log({ kind: 'paymentMissed', crewId, debtId, month: tx.month, cents: unpaidOf(payment), personIds })
}

function commitLine(tx: Transaction, line: UpkeepLine): void {
  const { month } = tx
  const { kind, crewId, subjectId } = line
  if (kind === 'arrears') addArrears(tx, arrearOf(line, month, -line.paid, tx.state.crews))
  if (kind === 'expense' && stillUnpaid(line) > 0) {
    const cents = stillUnpaid(line)
    addArrears(tx, arrearOf(line, month, cents, tx.state.crews))
    if (differs(line)) tx.log({ kind: 'expenseUnpaid', crewId, billId: subjectId, month, cents })
  }
  const license = kind === 'license' && tx.find('licenses', subjectId)
  if (
    license &&
    tx.put('licenses', licenseAfter(license, line, month)).lapsed &&
    !license.lapsed &&
    changesFate(line)
  )
    tx.log({ kind: 'licenseUnrenewed', licenseId: subjectId, personId: license.holderId, month })
  if (kind === 'style' && lapsesNow(line) && tx.find('crews', crewId)?.styleId === subjectId) {
    tx.patch('crews', crewId, { styleLapsed: true })
    if (changesFate(line)) tx.log({ kind: 'styleUnpaid', crewId, styleId: subjectId, month })
  }
}

function mustFit(tx: Transaction, { books, lines }: Upkeep): void {
  const isTooLarge = ({ kind, outcome, due, basis }: UpkeepLine): boolean =>
    outcome !== 'skipped' &&
    outcome !== 'lapsed' &&
    (due > LIMITS.cents || (kind === 'interest' && !Number.isSafeInteger((basis.cents ?? 0) + due)))
  const line = lines.find(isTooLarge)
  if (!line) return
  const words = wordsFor(tx.state)
  refuse(
    `${lineName(line, words)}, for ${words.name(line.crewId)}, grows too large in ${words.month(books.month)}. ` +
      'Lower or skip that line.',
  )
}

/** Receipts follow from their payers' lines. A debt that is overpaid keeps its line, which a correction may revive. */
function isStored({ kind, outcome, paid, basis }: UpkeepLine): boolean {
  if (kind === 'receipt' || kind === 'arrears') return kind === 'arrears' && paid > 0
  return outcome !== 'dropped' || (basis.cents ?? 0) < 0
}

function asBilled(tx: Transaction, line: UpkeepLine): Charge {
  const { kind, subjectId, due, paid, outcome } = line
  const missed = kind === 'payment' ? missedBy(line, tx.find('debts', subjectId)) : 0
  return { ...bareCharge(line), billed: { due, paid, outcome, ...(missed !== 0 && { missed }) } }
}

/** Makes one fund's lines take effect, and returns them as its closing stores them. */
export function commitUpkeep(tx: Transaction, result: Upkeep): BilledFund['lines'] {
  mustFit(tx, result)
  const { lines } = result
  const billed = lines.filter(isStored).map((line) => asBilled(tx, line))
  for (const [debtId, own] of groupBy(lines.filter(isDebtLine), (line) => line.subjectId)) {
    const [debt, payment] = [tx.find('debts', debtId), own.find(({ kind }) => kind === 'payment')]
    if (debt && payment) commitDebt(tx, debt, own, payment)
  }
  for (const line of lines) commitLine(tx, line)
  return billed
}
