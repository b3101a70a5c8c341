import type { State } from '../campaign/state'
import { byAge } from '../core/lists'
import { OPEN } from '../players/kinds'
import type { Job } from './schema'

export const isOpen = (job: Job): boolean => job.status === 'offered' || job.status === 'accepted'

export interface JobTerms {
  payCents: number
  xp: number
  clientChange: number
  targetChange: number
}

/** What settling starts from. A target resents the attempt whether or not it worked. */
export function usualTerms(job: Job, succeeded: boolean): JobTerms {
  return succeeded
    ? { payCents: job.rewardCents, xp: job.xp, clientChange: 1, targetChange: -1 }
    : { payCents: 0, xp: 0, clientChange: -1, targetChange: -1 }
}

export const BLANK_JOB: Omit<Job, 'id' | 'status' | 'pitch' | 'settlement'> = {
  name: '',
  crewId: null,
  clientId: null,
  targetId: null,
  rewardCents: 0,
  xp: 0,
  ...OPEN,
  notes: '',
}

const urgency = (job: Job): number => (job.status === 'accepted' ? 2 : Number(isOpen(job)))

/** Jobs under way, then offers, then the rest, each newest first. */
export const jobBoard = (state: State): Job[] =>
  byAge(state.jobs.values())
    .reverse()
    .sort((a, b) => urgency(b) - urgency(a))
