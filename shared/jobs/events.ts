import { z } from 'zod'
import { cents, id, list, note, points, total, whole } from '../core/fields'
import { JOB_STATUSES } from './kinds'
import { rewardChange } from './rulesSchema'
import { reactionTerms } from './schema'

const job = { crewId: id.nullable(), jobId: id }

export const jobEvents = {
  jobCreated: job,
  jobChanged: job,
  jobStatusChanged: { ...job, status: z.enum(JOB_STATUSES) },
  jobHaggled: { ...job, terms: reactionTerms, change: rewardChange, cents: total('The reward') },
  jobHagglingOverruled: { ...job, change: rewardChange, cents: total('The reward') },
  jobAdvanced: { ...job, cents: cents('The advance') },
  jobAdvanceReturned: { ...job, cents: cents('The advance') },
  jobSettled: {
    ...job,
    partnerIds: list(id).optional(),
    succeeded: z.boolean(),
    cents: cents('The pay'),
    xp: points('XP'),
    ...note,
  },
  jobUnsettled: job,
  deadlineMissed: job,
  reactionRolled: {
    crewId: id,
    factionId: id.nullable(),
    terms: reactionTerms,
    band: whole('The band', 0, 6),
  },
  jobDeleted: job,
}
