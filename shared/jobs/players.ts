import { byAge } from '../core/lists'
import { type Identity, identityOf } from '../players/identity'
import { stricter } from '../players/kinds'
import { forEach, type LineRules, type NameRule, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import { agreedCents, clientOf, crewsOn, isOpen, targetOf } from './jobs'
import type { JobStatus } from './kinds'
import type { Job } from './schema'
import { JOB_STATUS_LABELS } from './text'

export const jobRule: NameRule<Job> = {
  visibility: ({ visibility, crewId }, of) => (crewId ? stricter(visibility, of(crewId)) : visibility),
  standIn: 'a job',
  naming: () => 'title',
  address: ({ id }) => `/jobs/${id}`,
}

export interface ListedJob extends Identity {
  status: JobStatus
  statusText: string
  /** Null while the job is only Known. A name is empty where there is none, or it is Secret. */
  terms: {
    crews: string[]
    client: string
    target: string
    cents: number
    advanceCents: number
    xp: number
    deadline: string
  } | null
}

function listJob(view: View, job: Job): ListedJob {
  const terms = {
    crews: crewsOn(job).filter(view.isSeen).map(view.title),
    client: view.title(clientOf(job)),
    target: view.title(targetOf(job)),
    cents: job.settlement ? job.settlement.payCents + job.advanceCents : agreedCents(job),
    advanceCents: job.advanceCents,
    xp: job.settlement?.xp ?? job.xp,
    deadline: job.deadline && isOpen(job) ? view.words.date(job.deadline) : '',
  }
  return {
    ...identityOf(view, job),
    status: job.status,
    statusText: JOB_STATUS_LABELS[job.status],
    terms: view.isOpen(job.id) ? terms : null,
  }
}

/** Newest first. */
export const listJobs = (view: View): ListedJob[] =>
  view.part('jobs', { label: 'A job', address: '/jobs' }, (inner) =>
    byAge(inner.state.jobs.values())
      .reverse()
      .filter(({ id }) => inner.isSeen(id))
      .map((job) => listJob(inner, job)),
  )

export const jobLines: LineRules = {
  ...forEach(
    [
      'jobStatusChanged',
      'jobHagglingOverruled',
      'jobAdvanced',
      'jobAdvanceReturned',
      'jobUnsettled',
      'deadlineMissed',
    ],
    whenOpen('jobId', 'crewId'),
  ),
  // The terms would give away the standing with a client who is not Open.
  jobHaggled: (event, view) => whenOpen('jobId', 'crewId')({ ...event, terms: [] }, view),
  jobSettled: (event, view) =>
    view.isOpen(event.jobId) && { ...event, partnerIds: event.partnerIds?.filter(view.isSeen) },
}
