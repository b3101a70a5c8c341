import type { Words } from '../../campaign/words'
import { groupBy } from '../../core/lists'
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
        fileMonth: entry.fileMonth,
        cents: entry.cents,
        category: entry.category,
        note: entryText(entry, words),
      })),
    )

const always: (each: EntryDraft) => boolean = () => true

/**
 * Leaves out one row for each entry that the ledger has already, so that two equal payments still count as two.
 * Dates move by a different amount each time that a file grows, so moved entries are known by the file's own months.
 */
export function withoutKnown(
  drafts: readonly EntryDraft[],
  known: readonly DatedDraft[],
  open: number,
): EntryDraft[] {
  const stayed = ({ fileMonth }: EntryDraft): boolean => fileMonth === undefined
  let [rows, entries] = [[...drafts], [...known]]
  function pairOff(monthOf: (each: EntryDraft) => number | null, isRow = always, isEntry = always): void {
    if (entries.length === 0) return
    const keyOf = (each: EntryDraft): string =>
      `${monthOf(each) ?? open} ${each.cents} ${each.category.trim()}\n${each.note.trim()}`
    const free = groupBy(entries.filter(isEntry), keyOf)
    rows = rows.filter((row) => !(isRow(row) && free.get(keyOf(row))?.pop()))
    entries = [...entries.filter((entry) => !isEntry(entry)), ...[...free.values()].flat()]
  }
  pairOff(({ fileMonth, month }) => fileMonth ?? month)
  // Where only one of the two was moved, the month in the campaign may agree instead.
  pairOff(({ month }) => month, stayed, always)
  pairOff(({ month }) => month, always, stayed)
  return rows
}
