import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { rosterOf } from '../../crews/roster'
import { splitShares } from '../shares'
import { post } from './post'

export interface Payout {
  crewId: Id
  cents: number
  /** The whole roster, unless given. */
  personIds?: readonly Id[]
  jobId?: Id
}

/** Posts an equal share for each head, logs it and returns what was paid. */
export function postShares(tx: Transaction, { crewId, cents, personIds, jobId }: Payout): number {
  const picked = personIds && new Set(personIds)
  const people = rosterOf(tx.state, tx.get('crews', crewId)).filter(({ id }) => picked?.has(id) ?? true)
  const { heads, each, paid } = splitShares(cents, people)
  if (heads === 0) refuse('There is nobody to take a share.')
  if (each <= 0) refuse('That is too little to give everyone a share.')
  const entries = people.map(({ id, count }) => ({
    cents: negate(each * count),
    category: 'Shares',
    origin: { kind: 'share' as const, partyId: id, ...(jobId && { subjectId: jobId }) },
  }))
  post(tx, crewId, entries)
  tx.log({ kind: 'sharesPaid', crewId, cents: each, heads, ...(jobId && { jobId }) })
  return paid
}
