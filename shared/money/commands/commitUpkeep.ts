import { wordsFor } from '../../campaign/words'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { liableFor } from '../debts'
import type { Origin } from '../ledgerSchema'
import type { Closing } from '../schema'
import { lineName } from '../text/upkeep'
import type { UpkeepLine } from '../upkeep/lines'
import { arrearId, type Upkeep } from '../upkeep/upkeep'
import { type NewEntry, post } from './post'

function entryFor(tx: Transaction, { books }: Upkeep, line: UpkeepLine): NewEntry {
  const { kind, subjectId, crewId, change: cents } = line
  const forSubCrew = crewId === books.fundId ? {} : { partyId: crewId }
  const entry = (kind: Origin['kind'], category: string, party: Partial<Origin> = {}): NewEntry => ({
    cents,
    category,
    origin: { kind, subjectId, ...party },
  })
  if (kind === 'dividend') return entry('investmentIncome', 'Investment income')
  if (kind === 'payment') return entry('debtPayment', 'Debt')
  if (kind === 'style') return entry('appearance', 'Appearance', forSubCrew)
  if (kind === 'license')
    return entry('licenseFee', 'Licenses', { partyId: tx.get('licenses', subjectId).holderId })
  if (kind === 'arrears') {
    const { category, month } = tx.get('arrears', arrearId(subjectId, line.basis.month ?? 0))
    return entry('arrears', category, { month })
  }
  return entry('bill', tx.get('bills', subjectId).category, forSubCrew)
}

function commitDebts(tx: Transaction, { lines, next }: Upkeep, closing: Closing): void {
  for (const debt of next.debts) {
    const { id: debtId, crewId, missed } = debt
    const before = tx.get('debts', debtId)
    if (debt === before) continue
    const interest = lines.find((line) => line.kind === 'interest' && line.subjectId === debtId)?.paid ?? 0
    closing.debts.push({ debtId, interest, missedBefore: before.missed })
    tx.put('debts', debt)
    if (debt.balance === 0) tx.log({ kind: 'debtCleared', crewId, debtId })
    if (missed?.month !== closing.month) continue
    const personIds = liableFor(tx.state, debt).map(({ person }) => person.id)
    tx.log({ kind: 'paymentMissed', crewId, debtId, ...missed, personIds })
  }
}

function commitArrears(tx: Transaction, { books, next }: Upkeep, closing: Closing): void {
  const left = new Map(next.arrears.map((arrear) => [arrear.id, arrear.cents]))
  for (const arrear of books.arrears) {
    const cents = arrear.cents - (left.get(arrear.id) ?? 0)
    if (cents > 0) closing.arrearsPaid.push({ ...arrear, cents })
    if (!left.has(arrear.id)) tx.remove('arrears', arrear.id)
  }
  for (const arrear of next.arrears) {
    const { crewId, billId, month, cents } = tx.put('arrears', arrear)
    if (month !== closing.month) continue
    closing.arrearsMade.push(arrear)
    tx.log({ kind: 'expenseUnpaid', crewId, billId, month, cents })
  }
}

function commitLapses(tx: Transaction, { lines, next }: Upkeep, closing: Closing): void {
  const { month } = closing
  for (const { license } of next.renewals) {
    const { id: licenseId, lapsed, holderId: personId } = license
    const before = tx.get('licenses', licenseId)
    if (license === before) continue
    closing.licenses.push({
      licenseId,
      dueMonth: before.dueMonth ?? month,
      renewedTo: lapsed ? null : license.dueMonth,
    })
    tx.put('licenses', license)
    if (lapsed) tx.log({ kind: 'licenseUnrenewed', licenseId, personId, month })
  }
  for (const { kind, outcome, crewId, subjectId: styleId } of lines) {
    if (kind !== 'style' || outcome !== 'lapsed') continue
    closing.stylesLapsed.push({ crewId, styleId })
    tx.patch('crews', crewId, { styleLapsed: true })
    tx.log({ kind: 'styleUnpaid', crewId, styleId, month })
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

/** Stores what the upkeep rule worked out for one fund, and notes in `closing` how to take it back. */
export function commitUpkeep(tx: Transaction, result: Upkeep, closing: Closing): void {
  mustFit(tx, result)
  const entries = result.lines
    .filter((line) => line.change !== 0)
    .map((line) => ({ ...entryFor(tx, result, line), closingId: closing.id }))
  if (entries.length > 0) post(tx, result.books.fundId, entries)
  for (const commit of [commitDebts, commitArrears, commitLapses]) commit(tx, result, closing)
}
