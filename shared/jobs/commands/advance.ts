import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { mustBeWithin } from '../../money/commands/checks'
import { unpaidCents } from '../jobs'
import { mustBeWorkable, openJob } from './checks'
import { payCrews, takeBackEntries } from './payments'

/** Part of the reward, split equally among the crews. Taking it accepts the job. */
export const payAdvance: Command<{ jobId: Id; cents: number }> = {
  run(tx, { jobId, cents }) {
    const job = openJob(tx, jobId)
    mustBeWorkable(tx, job)
    mustBeWithin(tx, cents, unpaidCents(job), 'of the reward that is unpaid')
    tx.log({ kind: 'jobAdvanced', crewId: job.crewId, jobId, cents })
    payCrews(tx, job, 'jobAdvance', cents)
    tx.patch('jobs', jobId, { status: 'accepted', advanceCents: job.advanceCents + cents })
  },
}

/** Also for a job that was declined or failed, where the client wants it back. */
export const returnAdvance: Command<{ jobId: Id }> = {
  run(tx, { jobId }) {
    const job = tx.get('jobs', jobId)
    if (job.advanceCents === 0) refuse(`No advance was paid on “${job.name}”.`)
    tx.log({ kind: 'jobAdvanceReturned', crewId: job.crewId, jobId, cents: job.advanceCents })
    takeBackEntries(tx, job, ['jobAdvance'])
    tx.patch('jobs', jobId, { advanceCents: 0 })
  },
}
