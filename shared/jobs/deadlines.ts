import type { State } from '../campaign/state'
import { byAge } from '../core/lists'
import type { Transaction } from '../core/transaction'
import { fitted, isBefore } from '../time/dates'
import type { Due } from '../time/due'
import type { GameDate } from '../time/schema'
import { isOpen } from './jobs'
import type { Job } from './schema'

/** A deadline is missed when its day has ended. What comes of that is up to the GM. */
export const isOverdue = ({ campaign }: State, job: Job, on: GameDate = campaign.today): boolean =>
  job.deadline !== null && isOpen(job) && isBefore(fitted(campaign.calendar, job.deadline), on)

export const deadlinesDue = (state: State): Due[] =>
  [...state.jobs.values()].filter(isOpen).flatMap(({ id, name, deadline, crewId }): Due[] => {
    if (!deadline) return []
    const detail = state.crews.get(crewId ?? '')?.name
    return [{ date: deadline, kind: 'deadline', title: name, detail, subjectId: id, address: `/jobs/${id}` }]
  })

export function missDeadlines(tx: Transaction, from: GameDate, to: GameDate): void {
  const missed = tx
    .all('jobs')
    .filter((job) => isOverdue(tx.state, job, to) && !isOverdue(tx.state, job, from))
  for (const { id: jobId, crewId } of byAge(missed)) tx.notify({ kind: 'deadlineMissed', crewId, jobId })
}
