import type { Id } from '../core/fields'
import type { Transaction } from '../core/transaction'
import { keepLoose } from './commands/pictures'
import { linksIn } from './markdown/links'
import { picturesIn } from './markdown/pictures'

export const linkedIds = (text: string): Set<Id> => new Set(linksIn(text).flatMap(({ id }) => id ?? []))

const pictureIds = (text: string): Id[] => picturesIn(text).map(({ id }) => id)
const usedIds = (text: string): Set<Id> => new Set([...linkedIds(text), ...pictureIds(text)])

/**
 * Follows a journal note from one text to another, so that a record can count its notes, and a picture be known to
 * be in use, without reading the journal.
 */
export function countJournalLinks(tx: Transaction, before: string, after: string): void {
  const [was, is] = [usedIds(before), usedIds(after)]
  keepLoose(
    tx,
    pictureIds(before).filter((id) => !is.has(id)),
  )
  for (const id of new Set([...was, ...is])) {
    if (was.has(id) === is.has(id)) continue
    const notes = (tx.find('journalLinks', id)?.count ?? 0) + (is.has(id) ? 1 : -1)
    if (notes > 0) tx.put('journalLinks', { id, count: notes })
    else tx.remove('journalLinks', id)
  }
}
