import type { Job } from '../model/job'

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
