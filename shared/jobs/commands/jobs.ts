import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { BLANK_JOB } from '../jobs'
import type { Job } from '../schema'

export type JobEdit = Partial<Omit<Job, 'id' | 'status' | 'pitch' | 'settlement' | 'formerNames'>>

const TERMS = ['crewId', 'clientId', 'targetId', 'rewardCents', 'xp'] as const

function store(tx: Transaction, job: Job): Job {
  if (job.crewId !== null) tx.get('crews', job.crewId)
  else if (job.status === 'accepted') refuse('An accepted job needs a crew.')
  for (const factionId of [job.clientId, job.targetId]) if (factionId !== null) tx.get('factions', factionId)
  if (job.clientId !== null && job.clientId === job.targetId)
    refuse('One faction cannot be both the client and the target.')
  return tx.put('jobs', job)
}

export const createJob: Command<JobEdit & { name: string }, Id> = {
  run(tx, fields) {
    const job = store(tx, { id: tx.newId(), ...BLANK_JOB, ...fields, status: 'offered', settlement: null })
    tx.log({ kind: 'jobCreated', crewId: job.crewId, jobId: job.id })
    return job.id
  },
}

export const editJob: Command<{ jobId: Id; fields: JobEdit }> = {
  run(tx, { jobId, fields }) {
    const before = tx.get('jobs', jobId)
    const { pitch, ...edited } = { ...before, ...fields }
    // A pitch speaks for one crew only.
    const job = store(tx, pitch && edited.crewId === before.crewId ? { ...edited, pitch } : edited)
    if (job.settlement && TERMS.some((term) => job[term] !== before[term]))
      refuse(`“${job.name}” is settled, so its terms cannot change.`)
    tx.log({ kind: 'jobChanged', crewId: job.crewId, jobId })
  },
}

export const setJobStatus: Command<{ jobId: Id; status: 'offered' | 'accepted' | 'declined' }> = {
  run(tx, { jobId, status }) {
    const job = tx.get('jobs', jobId)
    if (job.settlement) refuse(`“${job.name}” is settled already.`)
    store(tx, { ...job, status })
    tx.log({ kind: 'jobStatusChanged', crewId: job.crewId, jobId, status })
  },
}

/** Whatever settling it posted stays posted. */
export const deleteJob: Command<{ jobId: Id }> = {
  run(tx, { jobId }) {
    tx.log({ kind: 'jobDeleted', crewId: tx.get('jobs', jobId).crewId, jobId })
    tx.softDelete('jobs', jobId)
  },
}
