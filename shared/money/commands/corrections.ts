import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Charge } from '../closingSchema'
import { missedOf } from '../debts'
import type { Entry, Origin } from '../ledgerSchema'
import { postingKey, postingOf } from '../upkeep/entries'
import { directionOf, lineKey, unpaidOf } from '../upkeep/lines'
import { editLines, linesOf } from '../upkeep/revise'
import { oweAgain } from './arrears'
import { addToDebt, addToInvestment } from './balances'
import { afterClosing, type Moment } from './history'

// What a corrected entry means for the records behind it.

const isDebtEntry = ({ kind }: Origin): boolean => ['borrowed', 'repaid', 'debtPayment'].includes(kind)
const isInvestmentEntry = ({ kind }: Origin): boolean => kind === 'invested' || kind === 'withdrawn'

const momentOf = ({ id, origin }: Entry, month: number): Moment =>
  origin?.kind === 'debtPayment' ? afterClosing(month) : { month, id }

/** A receipt stands for the payment at its other end. */
const asPaid = (origin: Origin): Origin =>
  origin.kind === 'received' ? { ...origin, kind: origin.month === undefined ? 'bill' : 'arrears' } : origin

/** A line as it was billed, now that `more` is paid on it. Its arrears stay as they were. */
function rebilled(
  { kind }: Charge,
  billed: NonNullable<Charge['billed']>,
  more: number,
): NonNullable<Charge['billed']> {
  const paid = billed.paid + more
  const unpaid =
    kind === 'expense' ? unpaidOf(billed) : kind === 'payment' ? Math.max(0, unpaidOf(billed) - more) : 0
  const wasShort = billed.outcome === 'short'
  const due = paid + (kind === 'payment' && !wasShort ? 0 : unpaid)
  const outcome =
    due > paid && wasShort ? 'short' : more > 0 || billed.outcome === 'forced' ? 'forced' : 'paid'
  const missed = kind === 'payment' && wasShort ? due - paid : billed.missed
  return { due, paid, outcome, ...(missed && { missed }) }
}

/** Makes a corrected upkeep entry part of its closing, so that it outlasts a reopening. Returns what more is missed. */
function amendClosing(tx: Transaction, fundId: Id, closingId: Id, origin: Origin, change: number): number {
  const closing = tx.get('closings', closingId)
  const isPosted = (line: Charge): boolean =>
    postingKey(postingOf(line, fundId)?.origin) === postingKey(origin)
  const line = linesOf(closing.funds).find(isPosted)
  if (!line?.billed) return 0
  const more = change * directionOf(line.kind)
  if (line.billed.paid + more < 0) refuse('An entry posted by upkeep cannot be turned around.')
  const billed = rebilled(line, line.billed, more)
  const isForced = billed.outcome === 'forced' && directionOf(line.kind) < 0
  const adjustment = { cents: billed.due, ...(isForced && { mode: 'force' as const }) }
  tx.put('closings', {
    ...closing,
    funds: editLines(
      closing.funds,
      (each) => each === line,
      () => ({ ...line, billed }),
    ),
    adjustments: { ...closing.adjustments, [lineKey(line)]: adjustment },
  })
  return (billed.missed ?? 0) - (line.billed.missed ?? 0)
}

/** A repayment that shrinks no longer makes up for as much of what was missed. */
function madeUpLess({ origin, cents }: Entry, added: number): number {
  const madeUp = (amount: number): number => Math.min(origin?.madeUp ?? 0, Math.abs(amount))
  return madeUp(cents) - madeUp(cents + added)
}

/** Money that went to or came from a debt, arrears or an investment is corrected at both ends. */
export function followCorrection(
  tx: Transaction,
  fundId: Id,
  month: number,
  entry: Entry,
  added: number,
): void {
  if (!entry.origin?.subjectId || added === 0) return
  const { subjectId, partyId = fundId } = entry.origin
  const origin = asPaid(entry.origin)
  // What was paid on a receipt's line grows as the receipt does.
  const change = entry.origin.kind === 'received' ? negate(added) : added
  const missed = entry.closingId
    ? amendClosing(tx, fundId, entry.closingId, origin, change)
    : madeUpLess(entry, added)

  if (origin.kind === 'arrears') {
    const crewId = tx.find('bills', subjectId)?.crewId ?? partyId
    const basis = { month: origin.month }
    oweAgain(tx, { kind: 'arrears', crewId, subjectId, standard: 0, basis, category: entry.category }, change)
  }
  const debt = isDebtEntry(origin) && tx.find('debts', subjectId)
  if (debt) {
    tx.put('debts', { ...debt, missed: Math.max(0, missedOf(debt) + missed) })
    addToDebt(tx, subjectId, added, momentOf(entry, month))
  }
  if (isInvestmentEntry(origin) && tx.find('investments', subjectId))
    addToInvestment(tx, subjectId, negate(added), month)
  for (const cascade of tx.registry.cascades) cascade.entryCorrected?.(tx, origin, added)
}

/** A reopened month charges and earns by the month that each such entry stands in. */
export function followMove(tx: Transaction, entry: Entry, from: number, to: number): void {
  const { origin, cents } = entry
  if (!origin?.subjectId) return
  const { subjectId } = origin
  // Adding comes first, so that nothing is below zero in between.
  const [gains, loses] = cents > 0 ? [to, from] : [from, to]
  const size = Math.abs(cents)
  if (isDebtEntry(origin) && tx.find('debts', subjectId)) {
    addToDebt(tx, subjectId, size, momentOf(entry, gains))
    addToDebt(tx, subjectId, negate(size), momentOf(entry, loses))
  }
  if (isInvestmentEntry(origin) && tx.find('investments', subjectId)) {
    addToInvestment(tx, subjectId, size, loses)
    addToInvestment(tx, subjectId, negate(size), gains)
  }
}
