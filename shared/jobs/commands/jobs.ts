import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { BLANK_JOB, crewsOn, type JobFields, UNTOUCHED } from '../jobs'
import type { Job } from '../schema'
import { startingVisibility } from '../../players/kinds'
import { mustBeWorkable } from './checks'

export type JobEdit = Partial<JobFields>

const TERMS = [
  'crewId',
  'partnerIds',
  'clientId',
  'clientPersonId',
  'targetId',
  'targetCrewId',
  'work',
  'rewardCents',
  'xp',
] as const

function store(tx: Transaction, edited: Job): Job {
  // With the lead taken off, the first partner leads.
  const [crewId = null, ...partnerIds] = new Set([edited.crewId ?? [], edited.partnerIds].flat())
  const job = { ...edited, crewId, partnerIds }
  if (crewId === null && job.status === 'accepted') refuse('An accepted job needs a crew.')
  for (const id of [...crewsOn(job), job.targetCrewId]) if (id !== null) tx.get('crews', id)
  for (const id of [job.clientId, job.targetId]) if (id !== null) tx.get('factions', id)
  if (job.clientPersonId !== null) tx.get('npcs', job.clientPersonId)
  if ((job.clientId && job.clientPersonId) || (job.targetId && job.targetCrewId))
    refuse('A job has one client and one target.')
  if (job.clientId !== null && job.clientId === job.targetId)
    refuse('One faction cannot be both the client and the target.')
  if (job.targetCrewId !== null && crewsOn(job).includes(job.targetCrewId))
    refuse('A crew cannot be both on the job and its target.')
  return tx.put('jobs', job)
}

export const createJob: Command<JobEdit & { name: string }, Id> = {
  run(tx, fields) {
    const visibility = startingVisibility(tx.state.crews.get(fields.crewId ?? ''))
    const job = store(tx, { id: tx.newId(), ...BLANK_JOB, visibility, ...fields, ...UNTOUCHED })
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
    if (job.settlement && TERMS.some((term) => String(job[term]) !== String(before[term])))
      refuse(`“${job.name}” is settled, so its terms cannot change.`)
    tx.log({ kind: 'jobChanged', crewId: job.crewId, jobId })
  },
}

export const setJobStatus: Command<{ jobId: Id; status: 'offered' | 'accepted' | 'declined' }> = {
  run(tx, { jobId, status }) {
    const job = tx.get('jobs', jobId)
    if (job.settlement) refuse(`“${job.name}” is settled already.`)
    store(tx, { ...job, status })
    if (status === 'accepted') mustBeWorkable(tx, job)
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
