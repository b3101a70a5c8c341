import { z } from 'zod'
import { cents, id, note, points } from '../core/fields'
import { JOB_STATUSES } from './kinds'

const job = { crewId: id.nullable(), jobId: id }

export const jobEvents = {
  jobCreated: job,
  jobChanged: job,
  jobStatusChanged: { ...job, status: z.enum(JOB_STATUSES) },
  jobSettled: { ...job, succeeded: z.boolean(), cents: cents('The pay'), xp: points('XP'), ...note },
  jobDeleted: job,
}
