import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge } from '../core/lists'
import { applyRate } from '../core/money'
import { crewVisibility } from '../crews/family'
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

/** The factions behind a job: those that it names, or those of the person who hires and the crew that is aimed at. */
export function factionsOf(
  { npcs, crews }: State,
  job: Pick<Job, 'clientId' | 'clientPersonId' | 'targetId' | 'targetCrewId'>,
): Record<'clientId' | 'targetId', Id | null> {
  return {
    clientId: job.clientId ?? npcs.get(job.clientPersonId ?? '')?.factionId ?? null,
    targetId: job.targetId ?? crews.get(job.targetCrewId ?? '')?.factionId ?? null,
  }
}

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

/**
 * What settling starts from. A target resents the attempt whether or not it worked. The faction of a person or crew
 * that is not Open is left alone, since a change with it would tell the players whom they serve.
 */
export function usualTerms(state: State, job: Job, succeeded: boolean): JobTerms {
  const [person, crew] = [state.npcs.get(job.clientPersonId ?? ''), state.crews.get(job.targetCrewId ?? '')]
  return {
    payCents: succeeded ? unpaidCents(job) : 0,
    xp: succeeded ? job.xp : 0,
    clientChange: person && person.visibility !== 'open' ? 0 : succeeded ? 1 : -1,
    targetChange: crew && crewVisibility(state, crew) !== 'open' ? 0 : -1,
  }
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
