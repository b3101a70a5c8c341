import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { sum } from '../../core/lists'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { logXp } from '../../experience/commands/xpLog'
import { experienceOf, unspentXp } from '../../experience/xp'
import { rewriteEvents } from '../../journal/rewrite'
import { postShares } from '../../money/commands/shares'
import { shiftReputation, writeReputation } from '../../standing/commands/standing'
import { clampReputation, knockOns, reputationOf } from '../../standing/reputation'
import type { Cause } from '../../standing/schema'
import { crewsOn, factionsOf, type JobTerms } from '../jobs'
import type { Job, Settlement } from '../schema'
import { mustBeWorkable, openJob } from './checks'
import { payCrews, takeBackEntries } from './payments'

export interface Settling extends JobTerms {
  jobId: Id
  succeeded: boolean
  /** Each partner's part of the pay, where it is not an equal one. */
  partnerCents?: Readonly<Record<Id, number>>
  /** How much of the pay goes out in equal shares. Each crew shares out the same fraction of its part. */
  sharedCents?: number
  /** Also moves the allies and rivals of both factions, where the crew has met them. */
  knockOn?: boolean
  note?: string
  shared?: boolean
}

function moveReputations(tx: Transaction, job: Job, crewId: Id, input: Settling): Settlement['reputations'] {
  const moved: Settlement['reputations'] = []
  function shift(factionId: Id, wanted: number, cause: Cause): number {
    const known = reputationOf(tx.state, crewId, factionId) !== null
    const change = shiftReputation(tx, { crewId, factionId }, wanted, { cause })
    const metAt = known ? null : (reputationOf(tx.state, crewId, factionId) ?? 0) - change
    moved.push({ crewId, factionId, change, metAt })
    return change
  }

  const { clientId, targetId } = factionsOf(tx.state, job)
  const parties = [clientId, targetId]
  const changes = [
    { factionId: clientId, wanted: input.clientChange, isNamed: job.clientId !== null },
    { factionId: targetId, wanted: input.targetChange, isNamed: job.targetId !== null },
  ]
  for (const { factionId, wanted, isNamed } of changes) {
    // To work for one of its people is not yet to meet a faction.
    if (factionId === null || (wanted === 0 && !isNamed)) continue
    const change = shift(factionId, wanted, { kind: 'job', subjectId: job.id })
    if (!input.knockOn) continue
    for (const each of knockOns(tx.state, tx.get('crews', crewId), tx.get('factions', factionId), change))
      if (each.from !== null && !parties.includes(each.factionId))
        shift(each.factionId, each.change, { kind: each.stance, subjectId: factionId })
  }
  return moved
}

/** Posts the pay, the shares, the XP and the reputation with client and target, as one step. */
export const settleJob: Command<Settling> = {
  run(tx, input) {
    const { jobId, succeeded, payCents, xp, sharedCents = 0, note = '', shared = false } = input
    const job = openJob(tx, jobId)
    mustBeWorkable(tx, job)
    if (Math.min(payCents, sharedCents, xp) < 0) refuse('Pay, shares and XP cannot be negative.')
    if (sharedCents > payCents) refuse('The shares cannot come to more than the pay.')
    const { crewId, partnerIds } = job
    tx.log({ kind: 'jobSettled', crewId, partnerIds, jobId, succeeded, cents: payCents, xp, note, shared })

    const paidOut = sum(payCrews(tx, job, 'jobPay', payCents, input.partnerCents), (part) => {
      const cents = sharedCents && Math.round(sharedCents * (part.cents / payCents))
      return cents && postShares(tx, { crewId: part.crewId, cents, jobId })
    })
    if (xp > 0) for (const id of crewsOn(job)) logXp(tx, id, { kind: 'job', points: xp, subjectId: jobId })
    const reputations = crewsOn(job).flatMap((id) => moveReputations(tx, job, id, input))
    tx.patch('jobs', jobId, {
      status: succeeded ? 'succeeded' : 'failed',
      settlement: { month: tx.month, payCents, sharedCents: paidOut, xp, reputations },
    })
  },
}

function takeBackXp(tx: Transaction, crewId: Id, jobId: Id, xp: number): void {
  const unspent = unspentXp(experienceOf(tx.state, crewId))
  if (unspent < xp)
    refuse(
      `${tx.get('crews', crewId).name} has spent XP that this job gave. Award it ${numberText(xp - unspent)} XP first.`,
    )
  logXp(tx, crewId, { kind: 'job', points: negate(xp), subjectId: jobId })
}

/** Takes back all that settling posted, and leaves whatever has changed since. The advance stays paid. */
export const unsettleJob: Command<{ jobId: Id }> = {
  run(tx, { jobId }) {
    const job = tx.get('jobs', jobId)
    const { xp, reputations } = job.settlement ?? refuse(`“${job.name}” is not settled.`)
    tx.log({ kind: 'jobUnsettled', crewId: job.crewId, jobId })
    // The note on how it ended is in the journal alone, and there is no other way to unshare it.
    rewriteEvents(tx, (event) =>
      event.kind === 'jobSettled' && event.jobId === jobId && event.shared
        ? { ...event, shared: false }
        : null,
    )
    takeBackEntries(tx, job, ['jobPay', 'share'])
    if (xp > 0) for (const crewId of crewsOn(job)) takeBackXp(tx, crewId, jobId, xp)
    for (const { change, metAt, ...cell } of reputations.toReversed()) {
      const present = reputationOf(tx.state, cell.crewId, cell.factionId)
      if (present === null) continue
      const value = clampReputation(present - change)
      writeReputation(tx, cell, value === metAt ? null : value, { cause: { kind: 'job', subjectId: jobId } })
    }
    tx.patch('jobs', jobId, { status: job.crewId ? 'accepted' : 'offered', settlement: null })
  },
}
