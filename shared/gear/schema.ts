import { z } from 'zod'
import { attackSchema } from '../arms/schema'
import { cents, id, licenseClass, list, month, name, notes, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'

export const licenseSchema = z.strictObject({
  id,
  name: name('A license’s name'),
  holderId: ref('people', 'deleteAlong'),
  lc: licenseClass,
  issuerId: ref('factions', 'clear').nullable(),
  feeCents: cents('The fee'),
  /** Null for a license that never expires. */
  termMonths: whole('The term', 1, LIMITS.months).nullable(),
  /** The month whose upkeep renews it, or lets it lapse. Null without a term. */
  dueMonth: month.nullable(),
  /** False for a license that expires when it falls due, whatever its fee. */
  renews: z.boolean(),
  /** The crew whose fund pays the fee. */
  payerId: ref('crews', 'clear').nullable(),
  lapsed: z.boolean(),
})
export type License = z.infer<typeof licenseSchema>

export const gearSchema = z.strictObject({
  id,
  crewId: ref('crews', 'deleteAlong'),
  name: name('An item’s name'),
  lc: licenseClass,
  quantity: whole('Quantity', 1, 1_000_000_000),
  attacks: list(attackSchema),
  /** The list price of one, where a purchase or a sale has given it. */
  listCents: cents('The list price').optional(),
  /** The GM's pick, which holds only while that member qualifies. */
  ownerId: ref('people', 'clear').nullable(),
  notes,
})
export type Gear = z.infer<typeof gearSchema>
