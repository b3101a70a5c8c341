import { z } from 'zod'
import { cents, id, list, month, name, notes, ppm, shortText, total, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'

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
    /** The crew whose fund receives an expense. */
    payeeId: ref('crews', 'clear').nullable(),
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
})
export type Investment = z.infer<typeof investmentSchema>

const debtSchema = z.strictObject({
  id,
  crewId: ref('crews', 'deleteAlong'),
  name: name('A debt’s name'),
  creditorId: ref('factions', 'clear').nullable(),
  /** Still owed. Below zero if a correction means that too much was paid. */
  balance: total('The debt'),
  ratePpm: ppm('The monthly interest'),
  paymentCents: cents('The monthly payment'),
  /** What payments have fallen short by, less what was made up. Read it with `missedOf`. */
  missed: total('What was missed').nonnegative(),
  /** Former members, each with what was owed on the day that they left. */
  leavers: list(
    z.strictObject({
      personId: ref('people', 'clear'),
      cents: total('A liability'),
      month,
      /** An id made as they left. Entries of that month with an older id came before it. */
      moment: id,
    }),
  ),
  notes,
})
export type Debt = z.infer<typeof debtSchema>

/** What is unpaid of one month's expense. Its bill may since have been deleted. */
const arrearSchema = z.strictObject({
  id,
  crewId: ref('crews', 'deleteAlong'),
  billId: id,
  payeeId: ref('crews', 'clear').nullable(),
  category: shortText('A category'),
  month,
  cents: total('Arrears').positive({ error: 'Arrears must be more than nothing.' }),
})
export type Arrear = z.infer<typeof arrearSchema>

export const financeSchemas = {
  bills: billSchema,
  investments: investmentSchema,
  debts: debtSchema,
  arrears: arrearSchema,
}
