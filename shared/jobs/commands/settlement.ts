import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { logXp } from '../../experience/commands/xpLog'
import { post } from '../../money/commands/post'
import { postShares } from '../../money/commands/shares'
import { type Cell, shiftReputation } from '../../standing/commands/standing'
import { knockOns } from '../../standing/reputation'
import { isOpen, type JobTerms } from '../jobs'

export interface Settling extends JobTerms {
  jobId: Id
  succeeded: boolean
  /** How much of the pay goes out in equal shares. */
  sharedCents?: number
  /** Also moves the allies and rivals of both factions, where the crew has met them. */
  knockOn?: boolean
  note?: string
  shared?: boolean
}

function spreadWord(
  tx: Transaction,
  { crewId, factionId }: Cell,
  change: number,
  parties: (Id | null)[],
): void {
  for (const each of knockOns(tx.state, tx.get('crews', crewId), tx.get('factions', factionId), change)) {
    if (each.from === null || parties.includes(each.factionId)) continue
    const cause = { kind: each.stance, subjectId: factionId }
    shiftReputation(tx, { crewId, factionId: each.factionId }, each.change, { cause })
  }
}

/** Posts the pay, the shares, the XP and the reputation with client and target, as one step. */
export const settleJob: Command<Settling> = {
  run(tx, input) {
    const { jobId, succeeded, payCents, xp, sharedCents = 0, note = '', shared = false } = input
    const job = tx.get('jobs', jobId)
    if (!isOpen(job)) refuse(`“${job.name}” is ${job.settlement ? 'settled already' : 'declined'}.`)
    const crewId = job.crewId ?? refuse('Pick the crew that did the job first.')
    if (Math.min(payCents, sharedCents, xp) < 0) refuse('Pay, shares and XP cannot be negative.')
    if (sharedCents > payCents) refuse('The shares cannot come to more than the pay.')
    tx.log({ kind: 'jobSettled', crewId, jobId, succeeded, cents: payCents, xp, note, shared })

    const origin = {
      kind: 'jobPay',
      subjectId: jobId,
      ...(job.clientId && { partyId: job.clientId }),
    } as const
    if (payCents > 0) post(tx, crewId, [{ cents: payCents, category: 'Jobs', origin }])
    const paidOut = sharedCents && postShares(tx, { crewId, cents: sharedCents, jobId })
    if (xp > 0) logXp(tx, crewId, { kind: 'job', points: xp, subjectId: jobId })

    const shift = (factionId: Id | null, change: number): number => {
      if (factionId === null) return 0
      const cell = { crewId, factionId }
      const held = shiftReputation(tx, cell, change, { cause: { kind: 'job', subjectId: jobId } })
      if (input.knockOn) spreadWord(tx, cell, held, [job.clientId, job.targetId])
      return held
    }
    tx.patch('jobs', jobId, {
      status: succeeded ? 'succeeded' : 'failed',
      settlement: {
        month: tx.month,
        payCents,
        sharedCents: paidOut,
        xp,
        clientChange: shift(job.clientId, input.clientChange),
        targetChange: shift(job.targetId, input.targetChange),
      },
    })
  },
}
