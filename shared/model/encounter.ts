import { z } from 'zod'
import { id } from './fields'

export const encounterSchemas = { encounters: z.strictObject({ id }), prompts: z.strictObject({ id }) }
