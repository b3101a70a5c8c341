import { z } from 'zod'
import { id, name, notes } from './fields'

export const jobSchema = z.strictObject({ id, name: name('A job’s name'), notes })
export type Job = z.infer<typeof jobSchema>
