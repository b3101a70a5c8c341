import { z } from 'zod'
import { id, name } from './fields'

export const shipSchemas = {
  ships: z.strictObject({ id, name: name('A ship’s name') }),
  battles: z.strictObject({ id }),
}
