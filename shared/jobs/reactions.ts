import { appearanceOf, mustPitch } from '../appearance/appearance'
import type { HouseRules } from '../campaign/houseRulesSchema'
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { sum } from '../core/lists'
import { judge, succeeded } from '../core/successRoll'
import type { Term } from '../core/terms'
import type { Crew } from '../crews/schema'
import { reputationOf } from '../standing/reputation'
import { factionsOf } from './jobs'
import type { ReactionTermKind } from './kinds'
import type { Job } from './schema'

export type ReactionTerm = Term<ReactionTermKind>

export const totalOf = (terms: readonly ReactionTerm[]): number => sum(terms, (term) => term.value)

/** From 0, the worst. */
export const bandOf = ({ reactions }: HouseRules, total: number): number =>
  reactions.starts.filter((start) => total >= start).length

/** A faction that the crew has not met adds nothing. */
export const reputationTerm = (state: State, crewId: Id, factionId: Id | null): ReactionTerm => ({
  kind: 'reputation',
  value: (factionId && reputationOf(state, crewId, factionId)) || 0,
})

/** What the lead crew brings to haggling over a job. */
export function hagglingTerms(state: State, crew: Crew, job: Job): ReactionTerm[] {
  const { haggling, pitchModifier } = state.campaign.rules
  const style = appearanceOf(state, crew).worn
  const terms: ReactionTerm[] = [
    reputationTerm(state, crew.id, factionsOf(state, job).clientId),
    { kind: 'style', value: haggling[style.id]?.[job.work] ?? 0 },
  ]
  if (job.pitch && mustPitch(style)) {
    const won = succeeded(judge(job.pitch.target, job.pitch.total))
    terms.push({ kind: 'pitch', value: won ? pitchModifier : -pitchModifier })
  }
  return terms.filter(({ value }) => value !== 0)
}

export const owesPitch = (state: State, crew: Crew, job: Pick<Job, 'pitch'>): boolean =>
  !job.pitch && mustPitch(appearanceOf(state, crew).worn)
