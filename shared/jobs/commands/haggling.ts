import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Roll } from '../../core/rollSchema'
import { THREE_DICE } from '../../core/successRoll'
import type { Transaction } from '../../core/transaction'
import { agreedCents } from '../jobs'
import { bandOf, hagglingTerms, owesPitch, type ReactionTerm, reputationTerm, totalOf } from '../reactions'
import { reactionModifier } from '../rulesSchema'
import type { Job } from '../schema'
import { openJob } from './checks'

interface Rolling {
  modifier?: number
  typed?: readonly number[]
}

export interface Reaction {
  terms: ReactionTerm[]
  band: number
}

function react(tx: Transaction, known: ReactionTerm[], { modifier = 0, typed }: Rolling): Reaction {
  const fault = reactionModifier.safeParse(modifier).error?.issues[0]
  if (fault) refuse(fault.message)
  const { total } = tx.roll(THREE_DICE, typed)[0] as Roll
  const all: ReactionTerm[] = [
    { kind: 'dice', value: total },
    ...known,
    { kind: 'modifier', value: modifier },
  ]
  const terms = all.filter(({ value }) => value !== 0)
  return { terms, band: bandOf(tx.state.campaign.rules, totalOf(terms)) }
}

/** How a faction, or with null a stranger, takes to a crew. It goes in the journal and changes nothing. */
export const rollReaction: Command<Rolling & { crewId: Id; factionId: Id | null }, Reaction> = {
  run(tx, { crewId, factionId, ...rolling }) {
    tx.get('crews', crewId)
    if (factionId !== null) tx.get('factions', factionId)
    const reaction = react(tx, [reputationTerm(tx.state, crewId, factionId)], rolling)
    tx.log({ kind: 'reactionRolled', crewId, factionId, ...reaction })
    return reaction
  },
}

/** No deal puts an accepted job back on offer. Returns the reward. */
function strikeDeal(tx: Transaction, job: Job, haggle: NonNullable<Job['haggle']>): number {
  return agreedCents(
    tx.patch('jobs', job.id, { haggle, status: haggle.change === null ? 'offered' : job.status }),
  )
}

export const haggle: Command<Rolling & { jobId: Id }, Reaction> = {
  run(tx, { jobId, ...rolling }) {
    const job = openJob(tx, jobId)
    const crew = tx.get('crews', job.crewId ?? refuse('Pick the crew that haggles first.'))
    if (job.haggle) refuse('A job is haggled over once. You can overrule the result.')
    if (owesPitch(tx.state, crew, job)) refuse(`${crew.name} must pitch for the job before it can haggle.`)
    const { terms, band } = react(tx, hagglingTerms(tx.state, crew, job), rolling)
    const change = tx.state.campaign.rules.reactions.changes[band] ?? null
    const cents = strikeDeal(tx, job, { terms, change, overruled: false })
    tx.log({ kind: 'jobHaggled', crewId: crew.id, jobId, terms, change, cents })
    return { terms, band }
  },
}

export const overruleHaggling: Command<{ jobId: Id; change: number | null }> = {
  run(tx, { jobId, change }) {
    const job = openJob(tx, jobId)
    const { terms } = job.haggle ?? refuse(`Nobody has haggled over “${job.name}”.`)
    const cents = strikeDeal(tx, job, { terms, change, overruled: true })
    tx.log({ kind: 'jobHagglingOverruled', crewId: job.crewId, jobId, change, cents })
  },
}
