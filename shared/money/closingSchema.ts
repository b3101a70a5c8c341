import { z } from 'zod'
import { cents, id, list, month, points, ppm, shortText, total, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { LINE_KINDS, LINE_OUTCOMES, RENEWAL_BARS } from './kinds'
import { entrySchema } from './ledgerSchema'

/** A line that is skipped or lapses may ask for more than any entry can hold. */
const asked = z.number().nonnegative()

/** What one line of upkeep asks for. It holds all that is needed to bill it again, whatever has changed since. */
const chargeSchema = z.strictObject({
  kind: z.enum(LINE_KINDS),
  crewId: id,
  /** The bill, investment, debt, license or style. Arrears and receipts name their bill. */
  subjectId: id,
  /** By the rules, before any adjustment. */
  standard: asked,
  /** What the amount was worked out from. */
  basis: z.strictObject({
    /** An amount a head, a style's base cost, a principal, or what was owed before the closing. */
    cents: total('An amount').optional(),
    heads: points('Heads').optional(),
    ratePpm: ppm('The monthly rate').optional(),
    paymentCents: cents('The monthly payment').optional(),
    /** The month that arrears date from. */
    month: month.optional(),
    dueMonth: month.optional(),
    termMonths: whole('The term', 1, LIMITS.months).optional(),
    /** Why it lapses whatever the fund holds. */
    bar: z.enum(RENEWAL_BARS).optional(),
    servantsMissing: points('Servants').optional(),
  }),
  category: shortText('A category').optional(),
  holderId: id.optional(),
  /** The crew that is paid, and the fund that it used then. */
  payee: z.strictObject({ crewId: id, fundId: id }).optional(),
  /** What came of it when its month was last closed. Absent on a line that a correction has added since. */
  billed: z
    .strictObject({
      due: asked,
      paid: total('An amount').nonnegative(),
      outcome: z.enum(LINE_OUTCOMES),
      /** What it added to a debt's missed payments, or made up of them. */
      missed: total('A missed payment').optional(),
    })
    .optional(),

  // The rest appear only while its month is reopened.

  /** How much of what it left unpaid has been paid or forgiven since. */
  settled: total('An amount').optional(),
  /** Reopening took back its renewal or lapse, so closing must make it again. */
  restored: z.literal(true).optional(),
  /** A correction to an earlier month has moved this renewal here, so those after it follow from it. */
  rescheduled: z.literal(true).optional(),
  /** Where today’s figures changed the payee, the fund that received it before. Null for none. */
  paidTo: id.nullable().optional(),
  /** A correction means that it no longer falls due. */
  dropped: z.literal(true).optional(),
})
export type Charge = z.infer<typeof chargeSchema>

/** One fund's part of a closing. Funds stand in the order that they were billed. */
const billedFundSchema = z.strictObject({ fundId: id, crewIds: list(id), lines: list(chargeSchema) })
export type BilledFund = z.infer<typeof billedFundSchema>

/** The GM's say over one line. A skipped line costs nothing and has no consequence; a forced one may overdraw. */
export const adjustmentSchema = z.strictObject({
  cents: cents('The amount').optional(),
  mode: z.enum(['skip', 'force']).optional(),
})
export type Adjustment = z.infer<typeof adjustmentSchema>

export const adjustmentsSchema = z.record(
  z.string().regex(/^[a-z]+\/[a-z0-9./-]{1,140}$/, { error: 'A line’s key is malformed.' }),
  adjustmentSchema,
)
/** By `lineKey`. */
export type Adjustments = Readonly<z.infer<typeof adjustmentsSchema>>

const looks = list(z.strictObject({ crewId: id, styleId: id }))

// Each of these records has the id `closingId(month)`.

/** A closed month: every line as it was billed. */
const closingSchema = z.strictObject({
  id,
  month,
  funds: list(billedFundSchema),
  adjustments: adjustmentsSchema,
  looksEnded: looks,
})
export type Closing = z.infer<typeof closingSchema>

/** A closing that was taken back, and waits to be made again. */
const reopeningSchema = z.strictObject({
  id,
  month,
  funds: list(billedFundSchema),
  /** The entries that it had posted, which come back with their notes. */
  pages: list(z.strictObject({ fundId: id, entries: list(entrySchema.omit({ closingId: true })) })),
  looksEnded: looks,
  /** Temporary looks that were bought in a later month, and so outlast this one. */
  looksKept: looks,
})
export type Reopening = z.infer<typeof reopeningSchema>

/** The GM's changes to the preview of a month that is not closed. */
const upkeepChangesSchema = z.strictObject({ id, month, adjustments: adjustmentsSchema })

export const closingSchemas = {
  closings: closingSchema,
  reopenings: reopeningSchema,
  upkeepChanges: upkeepChangesSchema,
}
