import { numberText } from '../core/text/format'
import { type Sentences, withNote } from '../core/text/sentences'
import type { jobEvents } from './events'

export const jobSentences: Sentences<typeof jobEvents> = {
  jobCreated: ({ jobId }, { name }) => `Added the job “${name(jobId)}”.`,
  jobChanged: ({ jobId }, { name }) => `Edited the job “${name(jobId)}”.`,
  jobStatusChanged: ({ crewId, jobId, status }, { name }) =>
    `The job “${name(jobId)}” was ${status}${crewId ? ` ${status === 'offered' ? 'to' : 'by'} ${name(crewId)}` : ''}.`,
  jobSettled: ({ crewId, jobId, succeeded, cents, xp, note }, { name, money }) =>
    withNote(
      `${name(crewId)} ${succeeded ? 'completed' : 'failed'} the job “${name(jobId)}”, for ${money(cents)} and ${numberText(xp)} XP.`,
      note,
    ),
  jobDeleted: ({ jobId }, { name }) => `Deleted the job “${name(jobId)}”.`,
}
