import type { Id } from '../../core/fields'
import { groupBy, sum } from '../../core/lists'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { emptyFormerFunds } from '../../money/commands/formerFunds'
import { entriesOf, post, writeEntries } from '../../money/commands/post'
import { fundHolder, fundOf } from '../../money/funds'
import type { EntryOriginKind } from '../../money/kinds'
import type { Entry } from '../../money/ledgerSchema'
import { clientOf, crewsOn, equalPart } from '../jobs'
import type { Job } from '../schema'

export interface Part {
  crewId: Id
  cents: number
}

/** Pays each partner their part, equal unless given, and the lead the rest. */
export function payCrews(
  tx: Transaction,
  job: Job,
  kind: 'jobPay' | 'jobAdvance',
  cents: number,
  partnerCents: Readonly<Record<Id, number>> = {},
): Part[] {
  const partOf = (crewId: Id): number => partnerCents[crewId] ?? equalPart(job, cents)
  const rest = cents - sum(job.partnerIds, partOf)
  const parts = crewsOn(job).map((crewId, index) => ({ crewId, cents: index === 0 ? rest : partOf(crewId) }))
  if (parts.some((part) => part.cents < 0))
    refuse('The other crews’ parts cannot be negative, or come to more than the pay.')
  const partyId = clientOf(job)
  const origin = { kind, subjectId: job.id, ...(partyId && { partyId }) }
  for (const part of parts)
    if (part.cents > 0) post(tx, part.crewId, [{ cents: part.cents, category: 'Jobs', origin }])
  const fundIds = parts.map(({ crewId }) => fundHolder(tx.state, tx.get('crews', crewId)).id)
  tx.patch('jobs', job.id, { fundIds: [...new Set([...job.fundIds, ...fundIds])] })
  return parts
}

/**
 * Takes a job's entries of these kinds out of every month that is not closed. Any that closed months hold are
 * offset in the open one, so that those months stay as they closed.
 */
export function takeBackEntries(tx: Transaction, job: Job, kinds: readonly EntryOriginKind[]): void {
  const isOwn = ({ origin }: Entry): boolean => origin?.subjectId === job.id && kinds.includes(origin.kind)
  for (const fundId of job.fundIds)
    for (const { month } of fundOf(tx.state, fundId).months.filter((each) => each.month >= tx.month)) {
      const present = entriesOf(tx, fundId, month)
      const kept = present.filter((entry) => !isOwn(entry))
      if (kept.length < present.length) writeEntries(tx, fundId, month, kept)
    }
  for (const fundId of job.fundIds) {
    const others = fundOf(tx.state, fundId).months.filter(({ month }) => month < tx.month)
    const entries = others.flatMap(({ month }) => entriesOf(tx, fundId, month).filter(isOwn))
    const offsets = [...groupBy(entries, ({ origin }) => `${origin?.kind} ${origin?.partyId}`).values()]
      .map((alike) => {
        const { category, origin } = alike[0] as Entry
        return { cents: negate(sum(alike, (entry) => entry.cents)), category, origin }
      })
      .filter(({ cents }) => cents !== 0)
    if (offsets.length > 0) post(tx, fundId, offsets)
  }
  emptyFormerFunds(tx)
}
