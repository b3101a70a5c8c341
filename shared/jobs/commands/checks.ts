import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { crewsOn, isNoDeal, isOpen } from '../jobs'
import type { Job } from '../schema'

export function openJob(tx: Transaction, jobId: Id): Job {
  const job = tx.get('jobs', jobId)
  return isOpen(job) ? job : refuse(`“${job.name}” is ${job.settlement ? 'settled already' : 'declined'}.`)
}

/** A job is taken or paid for only by crews that are in play, and only if there is a deal. */
export function mustBeWorkable(tx: Transaction, job: Job): void {
  if (job.crewId === null) refuse('Pick the crew that does the job first.')
  for (const { name, archived } of crewsOn(job).map((id) => tx.get('crews', id)))
    if (archived) refuse(`${name} is archived. Restore it, or give the job to another crew.`)
  if (isNoDeal(job)) refuse(`Haggling over “${job.name}” ended in no deal. Overrule that first.`)
}
