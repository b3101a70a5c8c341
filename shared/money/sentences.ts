import { countText, listText } from '../core/text/format'
import { type Sentences, withNote } from '../core/text/sentences'
import type { moneyEvents } from './events'

export const moneySentences: Sentences<typeof moneyEvents> = {
  entryPosted: ({ crewId, month, cents, note }, w) =>
    withNote(
      `${w.name(crewId)} ${cents < 0 ? 'spent' : 'received'} ${w.money(Math.abs(cents))} in ${w.month(month)}.`,
      note,
    ),
  entryCorrected: ({ crewId, month, from, to }, w) =>
    `Corrected an entry of ${w.name(crewId)} in ${w.month(month)}` +
    (from === to ? '.' : `, from ${w.money(from)} to ${w.money(to)}.`),
  entryDeleted: ({ crewId, month, cents }, w) =>
    `Deleted an entry of ${w.money(cents)} from the ledger of ${w.name(crewId)} for ${w.month(month)}.`,
  moneyTransferred: ({ fromId, toId, cents }, w) =>
    `${w.name(fromId)} transferred ${w.money(cents)} to ${w.name(toId)}.`,
  sharesPaid: ({ crewId, cents, heads }, w) =>
    `${w.name(crewId)} paid out ${countText(heads, 'share')} of ${w.money(cents)}.`,
  billAdded: ({ crewId, billId }, w) => `Added ${w.name(billId)} to the upkeep of ${w.name(crewId)}.`,
  billChanged: ({ crewId, billId }, w) => `Changed ${w.name(billId)} in the upkeep of ${w.name(crewId)}.`,
  billDeleted: ({ crewId, billId }, w) => `Removed ${w.name(billId)} from the upkeep of ${w.name(crewId)}.`,
  arrearsPaid: ({ crewId, billId, cents }, w) =>
    `${w.name(crewId)} paid ${w.money(cents)} of arrears on ${w.name(billId)}.`,
  arrearsForgiven: ({ crewId, billId, cents }, w) =>
    `${w.name(crewId)} was forgiven ${w.money(cents)} of arrears on ${w.name(billId)}.`,
  moneyInvested: ({ crewId, investmentId, cents, posted }, w) =>
    `${w.name(crewId)} ${posted ? 'invested' : 'holds'} ${w.money(cents)} in ${w.name(investmentId)}.`,
  moneyWithdrawn: ({ crewId, investmentId, cents }, w) =>
    `${w.name(crewId)} withdrew ${w.money(cents)} from ${w.name(investmentId)}.`,
  investmentChanged: ({ investmentId }, w) => `Changed the investment ${w.name(investmentId)}.`,
  investmentDeleted: ({ crewId, investmentId }, w) => `${w.name(crewId)} wrote off ${w.name(investmentId)}.`,
  moneyBorrowed: ({ crewId, debtId, cents, posted }, w) =>
    `${w.name(crewId)} ${posted ? 'borrowed' : 'owes'} ${w.money(cents)}: ${w.name(debtId)}.`,
  debtRepaid: ({ crewId, debtId, cents }, w) =>
    `${w.name(crewId)} repaid ${w.money(cents)} of ${w.name(debtId)}.`,
  debtRefunded: ({ crewId, debtId, cents }, w) =>
    `${w.name(crewId)} got back the ${w.money(cents)} that it overpaid on ${w.name(debtId)}.`,
  missedExcused: ({ crewId, debtId, cents }, w) =>
    `${w.name(crewId)} need not catch up on ${w.money(cents)} of missed payments on ${w.name(debtId)}.`,
  debtChanged: ({ debtId }, w) => `Changed the debt ${w.name(debtId)}.`,
  debtDeleted: ({ crewId, debtId }, w) => `Struck ${w.name(debtId)} from the debts of ${w.name(crewId)}.`,
  debtCleared: ({ crewId, debtId }, w) => `${w.name(crewId)} paid off ${w.name(debtId)}.`,
  liabilityReleased: ({ debtId, personId }, w) => `${w.name(personId)} was released from ${w.name(debtId)}.`,
  monthsClosed: ({ first, last }, w) =>
    `Closed ${w.month(first)}${first === last ? '' : ` through ${w.month(last)}`}.`,
  monthReopened: ({ month }, w) => `Reopened ${w.month(month)}.`,
  upkeepAdjusted: ({ crewId, subjectId, month }, w) =>
    `Changed ${w.name(subjectId)} in the ${w.month(month)} upkeep of ${w.name(crewId)}.`,
  upkeepReset: ({ month }, w) => `Reset the changed lines in the upkeep of ${w.month(month)}.`,
  upkeepUpdated: ({ month, lines }, w) =>
    `Gave ${countText(lines, 'line')} in the upkeep of ${w.month(month)} today’s figures.`,
  paymentMissed: ({ crewId, debtId, month, cents, personIds }, w) =>
    `${w.name(crewId)} missed the ${w.month(month)} payment on ${w.name(debtId)} by ${w.money(cents)}.` +
    (personIds.length > 0 ? ` Liable: ${listText(personIds.map(w.name))}.` : ''),
  expenseUnpaid: ({ crewId, billId, month, cents }, w) =>
    `${w.name(crewId)} left ${w.money(cents)} of ${w.name(billId)} unpaid in ${w.month(month)}.`,
  licenseUnrenewed: ({ licenseId, personId, month }, w) =>
    `${w.name(licenseId)}, held by ${w.name(personId)}, was not renewed in ${w.month(month)} and lapsed.`,
  styleUnpaid: ({ crewId, styleId, month }, w) =>
    `${w.name(crewId)} could not pay for the ${w.name(styleId)} style in ${w.month(month)}, and it lapsed.`,
  lookExpired: ({ crewId, styleId }, w) =>
    `The temporary ${w.name(styleId)} look of ${w.name(crewId)} ended.`,
}
