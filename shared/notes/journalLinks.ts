import type { Id } from '../core/fields'
import type { Transaction } from '../core/transaction'
import { linksIn } from './markdown/links'

export const linkedIds = (text: string): Set<Id> => new Set(linksIn(text).flatMap(({ id }) => id ?? []))

/** Follows a journal note from one text to another, so that a record can count its notes without reading the journal. */
export function countJournalLinks(tx: Transaction, before: string, after: string): void {
  const [was, is] = [linkedIds(before), linkedIds(after)]
  for (const id of new Set([...was, ...is])) {
    if (was.has(id) === is.has(id)) continue
    const notes = (tx.find('journalLinks', id)?.count ?? 0) + (is.has(id) ? 1 : -1)
    if (notes > 0) tx.put('journalLinks', { id, count: notes })
    else tx.remove('journalLinks', id)
  }
}
