import { groupBy } from '../core/lists'
import { addFields, recordsOf, type Upgrade } from '../core/upgrade'
import type { Settlement } from './schema'

interface OldChange {
  factionId: string
  from: number | null
  to: number | null
  cause?: { kind: string; subjectId: string }
}

interface OldJob {
  id: string
  crewId: string | null
  settlement: { month: number; payCents: number; sharedCents: number; xp: number } | null
}

interface OldPage {
  fundId: string
  entries: { origin?: { kind: string; subjectId?: string } }[]
}

type Moved = Settlement['reputations'][number] & { jobId: string }

/** In a crew's history, a job's change follows its first meeting, and is followed by its knock-ons. */
function movedByJobs(crewId: string, changes: readonly OldChange[]): Moved[] {
  let source: { jobId: string; factionId: string } | null = null
  return changes.flatMap(({ factionId, from, to, cause }, index) => {
    if (cause?.kind === 'job') source = { jobId: cause.subjectId, factionId }
    else if (cause?.subjectId !== source?.factionId) source = null
    if (!source || from === null || to === null) return []
    const before = changes[index - 1]
    const met = before?.factionId === factionId && before.cause?.kind === 'appearance'
    return { jobId: source.jobId, crewId, factionId, change: to - from, metAt: met ? from : null }
  })
}

/** Format 1 did not keep all that unsettling needs, so it is read from the ledgers and the histories. */
export const upgradeJobs: Upgrade = (document) => {
  const histories = recordsOf<{ id: string; changes: OldChange[] }>(document, 'standingHistory')
  const factionIds = new Set(recordsOf<{ id: string }>(document, 'factions').map(({ id }) => id))
  const moved = groupBy(
    histories
      .flatMap(({ id, changes }) => movedByJobs(id, changes))
      .filter(({ factionId }) => factionIds.has(factionId)),
    ({ jobId, crewId }) => `${jobId} ${crewId}`,
  )
  const payments = groupBy(
    recordsOf<OldPage>(document, 'ledger').flatMap(({ fundId, entries }) =>
      entries.flatMap(({ origin }) => (origin?.kind === 'jobPay' ? { fundId, jobId: origin.subjectId } : [])),
    ),
    ({ jobId }) => jobId,
  )
  addFields<OldJob>(document, 'jobs', ({ id, crewId, settlement }) => ({
    partnerIds: [],
    clientPersonId: null,
    targetCrewId: null,
    work: 'other',
    deadline: null,
    haggle: null,
    advanceCents: 0,
    fundIds: [...new Set(payments.get(id)?.map(({ fundId }) => fundId))],
    settlement: settlement && {
      month: settlement.month,
      payCents: settlement.payCents,
      sharedCents: settlement.sharedCents,
      xp: settlement.xp,
      reputations: (moved.get(`${id} ${crewId}`) ?? []).map(({ jobId, ...each }) => each),
    },
  }))
}
