import type { Words } from '../../campaign/words'
import type { EntryDraft } from '../../formats/drafts'
import type { LedgerPage } from '../../money/ledgerSchema'
import { entryText } from '../../money/text/entries'

export type DatedDraft = EntryDraft & { month: number }

/** A fund's entries as a spreadsheet holds them, oldest first. */
export const draftsOf = (pages: Iterable<LedgerPage>, words: Words): DatedDraft[] =>
  [...pages]
    .sort((a, b) => a.month - b.month)
    .flatMap(({ month, entries }) =>
      entries.map((entry) => ({
        month,
        cents: entry.cents,
        category: entry.category,
        note: entryText(entry, words),
      })),
    )

/** Leaves out one row for each entry that the ledger has already, so that two equal payments still count as two. */
export function withoutKnown(
  drafts: readonly EntryDraft[],
  known: readonly DatedDraft[],
  open: number,
): EntryDraft[] {
  if (known.length === 0) return [...drafts]
  const keyOf = ({ month, cents, category, note }: EntryDraft): string =>
    `${month ?? open} ${cents} ${category.trim()}\n${note.trim()}`
  const left = new Map<string, number>()
  for (const key of known.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1)
  return drafts.filter((draft) => {
    const key = keyOf(draft)
    const count = left.get(key) ?? 0
    if (count > 0) left.set(key, count - 1)
    return count === 0
  })
}
