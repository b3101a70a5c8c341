import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import { type CampaignDocument, recordsOf } from '../../core/upgrade'
import type { Entry, LedgerPage } from '../ledgerSchema'
import { inPageOrder } from '../../journal/pages'

interface Line {
  month: number
  session: number
  event: { kind: string; posted?: boolean } & Partial<
    Record<'crewId' | 'fromId' | 'toId', Id> &
      Record<'month' | 'cents' | 'from' | 'to' | 'first' | 'last', number>
  >
}

/** An amount that the journal saw move, without its sign. */
interface Movement {
  session: number
  cents: number
  /** Its entry has no origin. */
  isTyped: boolean
}

const MOVES = new Set([
  ...['entryPosted', 'moneyTransferred', 'arrearsPaid', 'moneyInvested', 'moneyWithdrawn'],
  ...['moneyBorrowed', 'debtRepaid', 'lookBought', 'gearBought', 'jobSettled'],
])

/** What is left of them after the corrections and deletions. */
function movementsIn(lines: readonly Line[]): Movement[] {
  const moved: Movement[] = []
  for (const { session, event } of lines) {
    const { kind, cents = 0, from = cents, to = 0, posted = true } = event
    const earlier = moved.findLast((each) => each.cents === Math.abs(from))
    if (MOVES.has(kind) && posted)
      moved.push({ session, cents: Math.abs(cents), isTyped: kind === 'entryPosted' })
    else if (earlier && (kind === 'entryCorrected' || kind === 'entryDeleted')) earlier.cents = Math.abs(to)
  }
  return moved
}

function markEntries(entries: Entry[], lines: readonly Line[], closedIn: number | undefined): void {
  const unclaimed = groupBy(movementsIn(lines), ({ cents, isTyped }) => `${cents} ${isTyped}`)
  const shares = lines.filter(({ event }) => event.kind === 'sharesPaid')
  function sessionOf({ cents, origin, closingId }: Entry, before: number | undefined): number | undefined {
    if (closingId) return closedIn
    if (origin?.kind !== 'share') return unclaimed.get(`${Math.abs(cents)} ${!origin}`)?.shift()?.session
    // The journal has one head's share, and the entry a whole row's.
    const paid = shares.find(
      ({ session, event }) => session >= (before ?? 0) && cents % (event.cents ?? 0) === 0,
    )
    return paid?.session ?? before
  }
  let before: number | undefined
  for (const entry of entries) {
    const session = sessionOf(entry, before)
    if (session !== undefined) entry.session = before = session
  }
}

/** A recap reads each entry's game session, which in format 1 only the journal knows. An imported entry gets none. */
export function markSessions(document: CampaignDocument): void {
  const lines = inPageOrder(recordsOf<{ id: Id; lines: Line[] }>(document, 'journal')).flatMap(
    (page) => page.lines,
  )
  const closings = lines.filter(({ event }) => event.kind === 'monthsClosed')
  const byMonth = groupBy(lines, ({ month, event }) => event.month ?? month)
  const crews = recordsOf<{ id: Id; parentId: Id | null }>(document, 'crews')
  // A sub-crew with a fund of its own may once have drawn on its parent's.
  const subCrews = groupBy(crews, ({ parentId }) => parentId)

  for (const { fundId, month, entries } of recordsOf<LedgerPage>(document, 'ledger')) {
    const users = new Set<Id | undefined>([fundId])
    for (const id of users) for (const crew of subCrews.get(id as Id) ?? []) users.add(crew.id)
    const own = (byMonth.get(month) ?? []).filter(({ event }) =>
      [event.crewId, event.fromId, event.toId].some((id) => users.has(id)),
    )
    const closing = closings.find(({ event: { first = 0, last = 0 } }) => first <= month && month <= last)
    markEntries(entries, own, closing?.session)
  }
}
