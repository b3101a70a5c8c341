import type { Words } from '../../campaign/words'
import { capitalized } from '../../core/text/format'
import type { EntryOriginKind } from '../kinds'
import type { Entry, Origin } from '../ledgerSchema'

/** Each name is empty where the origin has none. */
type Writer = (subject: string, party: string, cents: number) => string

const after = (joint: string, name: string): string => (name ? `${joint}${name}` : '')

const WRITERS: Record<EntryOriginKind, Writer> = {
  transfer: (_, party, cents) => `Transfer${after(cents < 0 ? ' to ' : ' from ', party)}`,
  bill: (bill, crew) => `${bill || 'Upkeep'}${after(', for ', crew)}`,
  received: (bill, payer) => `${bill || 'Payment'}${after(', from ', payer)}`,
  investmentIncome: (investment) => `Income${after(' from ', investment)}`,
  debtPayment: (debt) => `Payment${after(' on ', debt)}`,
  arrears: (bill) => `Arrears${after(' on ', bill)}`,
  licenseFee: (license, holder) => `Fee${after(' for ', license)}${after(', held by ', holder)}`,
  appearance: (style, crew) => `${style} appearance${after(' for ', crew)}`,
  temporaryLook: (style, crew) => `Temporary${after(' ', style)} look${after(' for ', crew)}`,
  purchase: (gear, seller) => `Bought ${gear || 'gear'}${after(' from ', seller)}`,
  sale: (gear, buyer) => `Sold ${gear || 'gear'}${after(' to ', buyer)}`,
  repair: (ship) => `Repairs${after(' to ', ship)}`,
  fare: (_, place) => `Fare${after(' to ', place)}`,
  jobAdvance: (job, client, cents) =>
    `Advance${after(' on ', job)}${after(', from ', client)}${cents < 0 ? ', returned' : ''}`,
  jobPay: (job, client, cents) =>
    `Pay${cents < 0 ? ' taken back' : ''}${after(' for ', job)}${after(', from ', client)}`,
  share: (job, person, cents) =>
    `Share${after(' of ', job)}${after(' for ', person)}${cents > 0 ? ', taken back' : ''}`,
  invested: (investment) => `Invested${after(' in ', investment)}`,
  withdrawn: (investment) => `Withdrawn${after(' from ', investment)}`,
  borrowed: (debt, creditor) => `Borrowed${after(' from ', creditor)}${after(': ', debt)}`,
  repaid: (debt, _, cents) =>
    `${cents > 0 ? 'Refund' : 'Early repayment'}${after(cents > 0 ? ' on ' : ' of ', debt)}`,
}

/** Why the app wrote an entry, under today's names. */
export function originText(
  { kind, subjectId, partyId, payeeId }: Origin,
  cents: number,
  words: Words,
): string {
  const name = (id: string | undefined): string => (id ? words.name(id) : '')
  return (
    capitalized(WRITERS[kind](name(subjectId), name(partyId), cents).trim()) + after(', to ', name(payeeId))
  )
}

/** Any entry in one line: why the app wrote it, if it did, then the GM's note. */
export function entryText({ origin, cents, note }: Entry, words: Words): string {
  return origin ? `${originText(origin, cents, words)}${after(' · ', note)}` : note
}

export const categoryText = (category: string): string => category || 'Uncategorized'
