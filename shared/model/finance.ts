import { z } from 'zod'
import { id, month, name } from './fields'

const named = z.strictObject({ id, crewId: id, name: name('A name') })

export const financeSchemas = {
  bills: named,
  investments: named,
  debts: named,
  arrears: z.strictObject({ id, crewId: id }),
  closings: z.strictObject({ id, month }),
}
