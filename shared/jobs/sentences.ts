import { listText, numberText } from '../core/text/format'
import { type Sentences, withNote } from '../core/text/sentences'
import type { jobEvents } from './events'
import { REACTION_LABELS, reactionArithmetic, rewardChangeText } from './text'

const dealText = (change: number | null, reward: string): string =>
  change === null ? 'no deal' : `${reward}, ${rewardChangeText(change)}`

export const jobSentences: Sentences<typeof jobEvents> = {
  jobCreated: ({ jobId }, { name }) => `Added the job “${name(jobId)}”.`,
  jobChanged: ({ jobId }, { name }) => `Edited the job “${name(jobId)}”.`,
  jobStatusChanged: ({ crewId, jobId, status }, { name }) =>
    `The job “${name(jobId)}” was ${status}${crewId ? ` ${status === 'offered' ? 'to' : 'by'} ${name(crewId)}` : ''}.`,
  jobHaggled: ({ crewId, jobId, terms, change, cents }, { name, money }) =>
    `${name(crewId)} haggled over the job “${name(jobId)}”${terms.length > 0 ? ` (${reactionArithmetic(terms)})` : ''}: ${dealText(change, money(cents))}.`,
  jobHagglingOverruled: ({ jobId, change, cents }, { name, money }) =>
    `Overruled the haggling over the job “${name(jobId)}”: ${dealText(change, money(cents))}.`,
  jobAdvanced: ({ jobId, cents }, { name, money }) =>
    `An advance of ${money(cents)} was paid on the job “${name(jobId)}”.`,
  jobAdvanceReturned: ({ jobId, cents }, { name, money }) =>
    `The advance of ${money(cents)} on the job “${name(jobId)}” was returned.`,
  deadlineMissed: ({ jobId }, { name }) => `The deadline of the job “${name(jobId)}” was missed.`,
  jobUnsettled: ({ jobId }, { name }) => `Unsettled the job “${name(jobId)}”, and took back what it posted.`,
  reactionRolled: ({ crewId, factionId, terms, band }, { name }) =>
    `The reaction${factionId ? ` of ${name(factionId)}` : ''} to ${name(crewId)} is ${REACTION_LABELS[band]?.toLowerCase()} (${reactionArithmetic(terms)}).`,
  jobSettled: ({ crewId, partnerIds = [], jobId, succeeded, cents, xp, note }, { name, money }) =>
    withNote(
      `${listText([crewId, ...partnerIds].map(name))} ${succeeded ? 'completed' : 'failed'} the job “${name(jobId)}”, for ${money(cents)} and ${numberText(xp)} XP.`,
      note,
    ),
  jobDeleted: ({ jobId }, { name }) => `Deleted the job “${name(jobId)}”.`,
}
