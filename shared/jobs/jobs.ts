import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge } from '../core/lists'
import { applyRate } from '../core/money'
import { OPEN } from '../players/kinds'
import type { Job } from './schema'

export const isOpen = (job: Job): boolean => job.status === 'offered' || job.status === 'accepted'

/** The lead first. */
export const crewsOn = ({ crewId, partnerIds }: Pick<Job, 'crewId' | 'partnerIds'>): Id[] =>
  crewId ? [crewId, ...partnerIds] : []

export const clientOf = (job: Pick<Job, 'clientId' | 'clientPersonId'>): Id | null =>
  job.clientId ?? job.clientPersonId
export const targetOf = (job: Pick<Job, 'targetId' | 'targetCrewId'>): Id | null =>
  job.targetId ?? job.targetCrewId

export const isNoDeal = (job: Job): boolean => job.haggle?.change === null

/** The reward after haggling. */
export const agreedCents = ({ rewardCents, haggle }: Job): number =>
  rewardCents + applyRate(rewardCents, haggle?.change ?? 0)

export const unpaidCents = (job: Job): number => Math.max(0, agreedCents(job) - job.advanceCents)

/** Each partner's part of an equal split. The lead takes the rest, with the odd cents. */
export const equalPart = (job: Job, cents: number): number => Math.floor(cents / (job.partnerIds.length + 1))

export interface JobTerms {
  payCents: number
  xp: number
  clientChange: number
  targetChange: number
}

/** What settling starts from. A target resents the attempt whether or not it worked. */
export function usualTerms(job: Job, succeeded: boolean): JobTerms {
  return succeeded
    ? { payCents: unpaidCents(job), xp: job.xp, clientChange: 1, targetChange: -1 }
    : { payCents: 0, xp: 0, clientChange: -1, targetChange: -1 }
}

/** What the GM types about a job. The rest is what has happened to it. */
export type JobFields = Omit<Job, 'id' | 'pitch' | 'formerNames' | keyof typeof UNTOUCHED>

export const UNTOUCHED: Pick<Job, 'status' | 'haggle' | 'advanceCents' | 'fundIds' | 'settlement'> = {
  status: 'offered',
  haggle: null,
  advanceCents: 0,
  fundIds: [],
  settlement: null,
}

export const BLANK_JOB: JobFields = {
  name: '',
  crewId: null,
  partnerIds: [],
  clientId: null,
  clientPersonId: null,
  targetId: null,
  targetCrewId: null,
  work: 'other',
  rewardCents: 0,
  xp: 0,
  deadline: null,
  ...OPEN,
  notes: '',
}

const urgency = (job: Job): number => (job.status === 'accepted' ? 2 : Number(isOpen(job)))

/** Jobs under way, then offers, then the rest, each newest first. */
export const jobBoard = (state: State): Job[] =>
  byAge(state.jobs.values())
    .reverse()
    .sort((a, b) => urgency(b) - urgency(a))
