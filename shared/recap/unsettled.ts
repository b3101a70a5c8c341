// What a settlement that was taken back leaves behind. It is found in the GM's own records, since the players may have
// been told what came of a job and not the job itself.
import type { Id } from '../core/fields'
import { byAge, groupBy } from '../core/lists'
import type { JournalEvent, JournalLine } from '../journal/schema'
import type { Entry, LedgerPage } from '../money/ledgerSchema'

/** The job whose settling or unsettling wrote this. A knock-on names none, and follows the change that it came of. */
function jobOf(event: JournalEvent, lastChange?: JournalEvent<'reputationChanged'>): Id | undefined {
  if (event.kind === 'jobSettled' || event.kind === 'jobUnsettled') return event.jobId
  if (event.kind === 'goalMoved' || event.kind === 'sharesPaid') return event.jobId
  if (event.kind !== 'reputationChanged' || !event.cause) return undefined
  const { kind, subjectId } = event.cause
  if (kind === 'job') return subjectId
  return lastChange?.crewId === event.crewId && lastChange.factionId === subjectId
    ? jobOf(lastChange)
    : undefined
}

/** The lines of each such settlement, and of taking it back. `lines` are oldest first. */
export function unsettledLines(lines: readonly JournalLine[]): Set<JournalLine> {
  const undone = new Set<JournalLine>()
  /** Null from a job's unsettling until it is settled again. */
  const settlements = new Map<Id, JournalLine[] | null>()
  let lastChange: JournalEvent<'reputationChanged'> | undefined
  for (const line of lines) {
    const { event } = line
    const jobId = jobOf(event, lastChange)
    if (event.kind === 'reputationChanged' && (!event.cause || event.cause.kind === 'job')) lastChange = event
    if (!jobId) continue
    if (event.kind === 'jobSettled') settlements.set(jobId, [])
    if (event.kind === 'jobUnsettled') {
      for (const each of settlements.get(jobId) ?? []) undone.add(each)
      settlements.set(jobId, null)
    }
    const settlement = settlements.get(jobId)
    if (settlement === null) undone.add(line)
    else settlement?.push(line)
  }
  return undone
}

/** The pay and shares that a closed month keeps, and the entries that offset them. */
export function unsettledEntries(pages: Iterable<LedgerPage>): Set<Entry> {
  const paid = [...pages].flatMap(({ fundId, entries }) =>
    entries.flatMap((entry) => {
      const { kind, subjectId, partyId } = entry.origin ?? {}
      const isOfJob = subjectId && (kind === 'jobPay' || kind === 'share')
      return isOfJob ? { id: entry.id, entry, key: `${fundId} ${kind} ${subjectId} ${partyId}` } : []
    }),
  )
  return new Set(
    // As they were posted, since a reopened month can take a new pay after a later one has taken the offset.
    [...groupBy(byAge(paid), ({ key }) => key).values()].flatMap((alike) => {
      let total = 0
      const totals = alike.map(({ entry }) => (total += entry.cents))
      return alike.slice(0, totals.lastIndexOf(0) + 1).map(({ entry }) => entry)
    }),
  )
}
