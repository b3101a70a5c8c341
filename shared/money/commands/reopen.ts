import type { Command } from '../../core/command'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { monthText } from '../../time/text'
import { closingId } from '../funds'
import type { Closing } from '../schema'
import { addSettled } from './arrears'
import { emptyFormerFunds, formerFundKeys } from './formerFunds'
import { entriesOf, monthKeys, writeEntries } from './post'

// Each step takes back the closing's own part, and leaves alone what the GM has changed or deleted since.

/** Payments go back on their debts as the ledger has them now, corrections included. */
function removeEntries(tx: Transaction, { id, month }: Closing): void {
  for (const fundId of [...tx.state.funds.keys()]) {
    const entries = entriesOf(tx, fundId, month)
    const kept = entries.filter((entry) => entry.closingId !== id)
    if (kept.length < entries.length) writeEntries(tx, fundId, month, kept)
    for (const { origin, cents, note } of entries.filter((entry) => entry.closingId === id)) {
      const debt = origin?.kind === 'debtPayment' && tx.find('debts', origin.subjectId ?? '')
      if (debt) tx.put('debts', { ...debt, balance: debt.balance - cents })
      // The entry goes, but what the GM typed on it must not.
      if (note) tx.log({ kind: 'noteWritten', note, shared: false })
    }
  }
}

function restoreDebts(tx: Transaction, closing: Closing): void {
  for (const { debtId, interest, missedBefore } of closing.debts) {
    const debt = tx.find('debts', debtId)
    if (debt) tx.put('debts', { ...debt, balance: debt.balance - interest, missed: missedBefore })
  }
}

function restoreArrears(tx: Transaction, { month, arrearsMade, arrearsPaid }: Closing): void {
  // What the closing left unpaid, less what is still owed of it, has been settled since.
  for (const { billId, cents } of arrearsMade) addSettled(tx, billId, month, cents)
  for (const { id, billId, cents } of [...tx.state.arrears.values()].filter((each) => each.month === month)) {
    addSettled(tx, billId, month, negate(cents))
    tx.remove('arrears', id)
  }
  for (const arrear of arrearsPaid)
    if (tx.find('crews', arrear.crewId))
      tx.put('arrears', { ...arrear, cents: arrear.cents + (tx.find('arrears', arrear.id)?.cents ?? 0) })
}

function restoreLicenses(tx: Transaction, closing: Closing): void {
  for (const { licenseId, dueMonth, renewedTo } of closing.licenses) {
    const license = tx.find('licenses', licenseId)
    if (license?.dueMonth === (renewedTo ?? dueMonth))
      tx.put('licenses', { ...license, dueMonth, lapsed: license.lapsed && renewedTo !== null })
  }
}

function restoreStyles(tx: Transaction, { stylesLapsed, looksEnded }: Closing): void {
  for (const { crewId, styleId } of stylesLapsed)
    if (tx.find('crews', crewId)?.styleId === styleId) tx.patch('crews', crewId, { styleLapsed: false })
  for (const { crewId, styleId } of looksEnded) {
    const listed = tx.state.campaign.rules.styles.some(({ id }) => id === styleId)
    if (listed && tx.find('crews', crewId)?.temporaryStyleId === null)
      tx.patch('crews', crewId, { temporaryStyleId: styleId })
  }
}

/** `month` is the one that the GM means to reopen, so that a second click cannot reopen another. */
export const reopenMonth: Command<{ month: number }> = {
  loads: (state, { month }) => [
    ['closings', closingId(month)],
    ...monthKeys(state, month),
    ...formerFundKeys(state, month),
  ],
  run(tx, { month }) {
    if (month !== tx.month - 1) refuse('Only the last closed month can be reopened.')
    const closing =
      tx.find('closings', closingId(month)) ??
      refuse(`${monthText(tx.state.campaign.calendar, month)} had no upkeep, so there is nothing to reopen.`)
    tx.log({ kind: 'monthReopened', month })
    for (const step of [removeEntries, restoreDebts, restoreArrears, restoreLicenses, restoreStyles])
      step(tx, closing)
    tx.remove('closings', closing.id)
    tx.updateCampaign((campaign) => campaign.month--)
    emptyFormerFunds(tx)
  },
}
