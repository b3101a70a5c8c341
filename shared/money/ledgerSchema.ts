import { z } from 'zod'
import { cents, id, list, month, note, session, shortText, total } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'
import { ENTRY_ORIGINS } from './kinds'

/** Why the app wrote an entry. It becomes a sentence when shown, so that it follows renames. */
const originSchema = z.strictObject({
  kind: z.enum(ENTRY_ORIGINS),
  /** The bill, debt, investment, license, style, gear or job. */
  subjectId: id.optional(),
  /** The other crew, the faction or the person. */
  partyId: id.optional(),
  /** For a payment of arrears, the month that they date from. */
  month: month.optional(),
  /** For an expense, the crew that received it. */
  payeeId: id.optional(),
  /** For a repayment, how much of it made up for missed payments. */
  madeUp: total('An amount').positive().optional(),
})
export type Origin = z.infer<typeof originSchema>

export const entrySchema = z.strictObject({
  /** Both halves of a transfer, or of a payment to another crew, share one. */
  id,
  cents: cents('An amount', -LIMITS.cents),
  category: shortText('A category'),
  ...note,
  origin: originSchema.optional(),
  /** The sub-crew that it was posted for, where that crew draws on this fund. */
  crewId: id.optional(),
  /** The game session in which it was posted, for that session's recap. An imported entry has none. */
  session: session.optional(),
  /** The month that an imported file gave, where the import moved it. A later import knows the entry by it. */
  fileMonth: z.int().optional(),
  /** The closing record of the upkeep that posted it. */
  closingId: ref('closings', 'clear').optional(),
})
export type Entry = z.infer<typeof entrySchema>

/** One fund's entries for one month. Its id is `pageId(fundId, month)`. */
export const ledgerPageSchema = z.strictObject({
  id,
  fundId: ref('crews', 'deleteAlong'),
  month,
  entries: list(entrySchema),
})
export type LedgerPage = z.infer<typeof ledgerPageSchema>

/** The summary of a crew's ledger, written with its entries. Shares the crew's id, and is absent while empty. */
export const fundSchema = z.strictObject({
  id: ref('crews', 'deleteAlong'),
  balance: total('The balance'),
  /** One for each ledger page, oldest first. Both totals are positive. */
  months: list(
    z.strictObject({ month, income: total('A month’s income'), expense: total('A month’s spending') }),
  ),
})
export type Fund = z.infer<typeof fundSchema>
