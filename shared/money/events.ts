import { z } from 'zod'
import { id, list, month, note, points, total } from '../core/fields'

const cents = total('An amount')
const ofBill = { crewId: id, billId: id }
const ofDebt = { crewId: id, debtId: id }
const ofInvestment = { crewId: id, investmentId: id }
/** The records that an entry names, other than its fund. */
const aboutIds = list(id).optional()

export const moneyEvents = {
  entryPosted: { crewId: id, month, cents, ...note },
  entryCorrected: { crewId: id, month, from: cents, to: cents, aboutIds },
  entryDeleted: { crewId: id, month, cents, aboutIds },
  moneyTransferred: { fromId: id, toId: id, cents },
  /** `cents` is one head's share. */
  sharesPaid: { crewId: id, cents, heads: points('Heads'), jobId: id.optional() },
  billAdded: ofBill,
  billChanged: ofBill,
  billDeleted: ofBill,
  arrearsPaid: { ...ofBill, cents },
  arrearsForgiven: { ...ofBill, cents },
  /** `posted` is false for what the crew already held or owed, which moves no money. */
  moneyInvested: { ...ofInvestment, cents, posted: z.boolean() },
  moneyWithdrawn: { ...ofInvestment, cents },
  investmentChanged: ofInvestment,
  investmentDeleted: ofInvestment,
  moneyBorrowed: { ...ofDebt, cents, posted: z.boolean() },
  debtRepaid: { ...ofDebt, cents },
  debtRefunded: { ...ofDebt, cents },
  missedExcused: { ...ofDebt, cents },
  debtChanged: ofDebt,
  debtDeleted: ofDebt,
  debtCleared: ofDebt,
  liabilityReleased: { debtId: id, personId: id },
  monthsClosed: { first: month, last: month },
  monthReopened: { month },
  upkeepAdjusted: { crewId: id, subjectId: id, month },
  upkeepReset: { month },
  upkeepUpdated: { month, lines: points('Lines') },
  paymentMissed: { ...ofDebt, month, cents, personIds: list(id) },
  expenseUnpaid: { ...ofBill, month, cents },
  licenseUnrenewed: { licenseId: id, personId: id, month },
  styleUnpaid: { crewId: id, styleId: id, month },
  lookExpired: { crewId: id, styleId: id },
}
