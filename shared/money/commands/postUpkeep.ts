import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import type { Reopening } from '../closingSchema'
import { closingId } from '../funds'
import type { Entry } from '../ledgerSchema'
import { postingKey, postingOf } from '../upkeep/entries'
import type { UpkeepLine } from '../upkeep/lines'
import type { Upkeep } from '../upkeep/upkeep'
import { entriesOf, writeEntries } from './post'

/** Posts every fund's lines. An entry that reopening took out comes back with its id, category and note. */
export function postUpkeep(
  tx: Transaction,
  results: readonly Upkeep[],
  reopening: Reopening | undefined,
): void {
  const takenOut = new Map<string, Entry>(
    reopening?.pages.flatMap(({ fundId, entries }) =>
      entries.map((entry) => [`${fundId}/${postingKey(entry.origin)}`, entry] as const),
    ),
  )
  const sharedIds = new Map<string, Id>()

  /** A payment to another crew's fund and its receipt share an id, as the halves of a transfer do. */
  function idFor({ payee, subjectId, basis }: UpkeepLine, old: Id | undefined): Id {
    const key = `${subjectId}/${basis.month}`
    const id = (payee && sharedIds.get(key)) ?? old ?? tx.newId()
    if (payee) sharedIds.set(key, id)
    return id
  }
  const payerFunds = new Map(
    results.flatMap(({ books, lines }) =>
      lines
        .filter((line) => line.payee && line.kind !== 'receipt')
        .map((line) => [line.subjectId, books.fundId]),
    ),
  )
  /** Two crews that share a fund can pay one another without a cent moving. */
  const staysInFund = ({ payee, subjectId }: UpkeepLine): boolean =>
    payee !== undefined && payee.fundId === payerFunds.get(subjectId)

  for (const {
    books: { fundId },
    lines,
  } of results.filter(({ books }) => tx.find('crews', books.fundId))) {
    const entries: Entry[] = []
    for (const line of lines) {
      const posting = postingOf(line, fundId)
      const key = `${fundId}/${postingKey(posting?.origin)}`
      const old = takenOut.get(key)
      if (!posting || staysInFund(line) || (line.change === 0 && old?.cents !== 0)) continue
      takenOut.delete(key)
      const entry = {
        note: '',
        shared: false,
        ...posting,
        ...(old ?? { session: tx.state.campaign.session }),
        id: idFor(line, old?.id),
        origin: posting.origin,
      }
      entries.push({ ...entry, cents: line.change, closingId: closingId(tx.month) })
    }
    if (entries.length > 0)
      writeEntries(tx, fundId, tx.month, [...entriesOf(tx, fundId, tx.month), ...entries])
  }
  // An entry may go, but what the GM typed on it must not.
  for (const { note } of takenOut.values()) if (note) tx.log({ kind: 'noteWritten', note, shared: false })
}
