import { z } from 'zod'
import { cents, id, list, month, name, notes, ppm, shortText, total, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'

const datedAmounts = list(z.strictObject({ month, cents: total('An amount') }))
export type DatedAmount = z.infer<typeof datedAmounts>[number]

/** A recurring income or expense. */
const billSchema = z
  .strictObject({
    id,
    crewId: ref('crews', 'deleteAlong'),
    name: name('A name'),
    category: shortText('A category'),
    income: z.boolean(),
    cents: cents('The amount'),
    perHead: z.boolean(),
    /** It falls due in `firstMonth`, and this many months apart from then on. */
    every: whole('The months between payments', 1, LIMITS.months),
    firstMonth: month,
    lastMonth: month.nullable(),
    /** Arrears that were settled before their month was reopened, so that it does not bill them again. */
    settled: datedAmounts,
  })
  .refine((bill) => bill.lastMonth === null || bill.lastMonth >= bill.firstMonth, {
    error: 'The last month cannot come before the first.',
  })
export type Bill = z.infer<typeof billSchema>

const investmentSchema = z.strictObject({
  id,
  crewId: ref('crews', 'deleteAlong'),
  name: name('An investment’s name'),
  principal: cents('The principal'),
  ratePpm: ppm('The monthly rate'),
  /** What was put in or taken out in each month, so that a reopened month earns on what it held then. */
  moves: datedAmounts,
})
export type Investment = z.infer<typeof investmentSchema>

const missedSchema = z.strictObject({ month, cents: total('A missed payment').positive() }).nullable()

const debtSchema = z.strictObject({
  id,
  crewId: ref('crews', 'deleteAlong'),
  name: name('A debt’s name'),
  creditorId: ref('factions', 'clear').nullable(),
  /** Still owed. Below zero only if interest that was already repaid has been taken back by a reopening. */
  balance: total('The debt'),
  ratePpm: ppm('The monthly interest'),
  paymentCents: cents('The monthly payment'),
  /** What was borrowed or repaid early in each month, so that a reopened month charges on what was owed then. */
  moves: datedAmounts,
  /** By how much the latest payment fell short. */
  missed: missedSchema,
  /** Those who left while it was owed, each with what was owed that day. */
  leavers: list(z.strictObject({ personId: ref('people', 'clear'), cents: total('A liability').positive() })),
  notes,
})
export type Debt = z.infer<typeof debtSchema>

/** What is unpaid of one month's expense. Its bill may since have been deleted. */
const arrearSchema = z.strictObject({
  id,
  crewId: ref('crews', 'deleteAlong'),
  billId: id,
  category: shortText('A category'),
  month,
  cents: total('Arrears').positive({ error: 'Arrears must be more than nothing.' }),
})
export type Arrear = z.infer<typeof arrearSchema>

const pastArrearSchema = arrearSchema.extend({ crewId: id })

/** What closing a month did besides posting its entries: enough to reopen it. Its id is `closingId(month)`. */
const closingSchema = z.strictObject({
  id,
  month,
  debts: list(z.strictObject({ debtId: id, interest: total('Interest'), missedBefore: missedSchema })),
  /** Each with the amount that was paid. */
  arrearsPaid: list(pastArrearSchema),
  arrearsMade: list(pastArrearSchema),
  /** `renewedTo` is null for a license that lapsed. */
  licenses: list(z.strictObject({ licenseId: id, dueMonth: month, renewedTo: month.nullable() })),
  stylesLapsed: list(z.strictObject({ crewId: id, styleId: id })),
  looksEnded: list(z.strictObject({ crewId: id, styleId: id })),
})
export type Closing = z.infer<typeof closingSchema>

export const financeSchemas = {
  bills: billSchema,
  investments: investmentSchema,
  debts: debtSchema,
  arrears: arrearSchema,
  closings: closingSchema,
}
