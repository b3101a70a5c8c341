import type { Words } from '../../campaign/words'
import { groupBy, maxBy } from '../../core/lists'
import type { EntryDraft } from '../../formats/drafts'
import type { LedgerPage } from '../../money/ledgerSchema'
import { entryText } from '../../money/text/entries'

export interface DatedDraft extends EntryDraft {
  month: number
  /** The app posted it, or the GM typed it in this version, so no import did. */
  isPosted?: boolean
}

/** A fund's entries as a spreadsheet holds them, oldest first. */
export const draftsOf = (pages: Iterable<LedgerPage>, words: Words): DatedDraft[] =>
  [...pages]
    .sort((a, b) => a.month - b.month)
    .flatMap(({ month, entries }) =>
      entries.map((entry) => ({
        month,
        fileMonth: entry.fileMonth,
        isPosted: entry.origin !== undefined || entry.session !== undefined,
        cents: entry.cents,
        category: entry.category,
        note: entryText(entry, words),
      })),
    )

const always: (each: EntryDraft) => boolean = () => true

const contentOf = ({ cents, category, note }: EntryDraft): string =>
  `${cents} ${category.trim()}\n${note.trim()}`

const MOST_SHIFTS = 36

/**
 * Version 1.0 did not note the months of the entries that it moved. They show as the start of the file, all moved
 * by the same number of months, which this gives. A single entry may be alike by chance, so it counts
 * only if it is the whole of the file's first month.
 */
function formerShift(rows: readonly EntryDraft[], entries: readonly DatedDraft[]): number | undefined {
  const moved = rows
    .flatMap((row) => (row.fileMonth === undefined ? [] : { month: row.fileMonth, content: contentOf(row) }))
    .sort((a, b) => a.month - b.month)
  const byContent = groupBy(entries, contentOf)
  const held = new Set(entries.map((entry) => `${entry.month} ${contentOf(entry)}`))
  const shifts = moved.slice(0, 3).flatMap(
    ({ month, content }) =>
      byContent
        .get(content)
        ?.slice(0, MOST_SHIFTS)
        .map((entry) => entry.month - month) ?? [],
  )
  function fit(shift: number): number {
    const found = moved.map(({ month, content }) => held.has(`${month + shift} ${content}`))
    const count = found.filter(Boolean).length
    const isFirstMonth = found[0] && moved[1]?.month !== moved[0]?.month
    // A few may have been corrected or deleted since.
    return (count > 1 || isFirstMonth) && count >= 0.75 * (found.lastIndexOf(true) + 1) ? count : 0
  }
  const best = maxBy(new Set(shifts), fit)
  return best !== undefined && fit(best) > 0 ? best : undefined
}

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
    const keyOf = (each: EntryDraft): string => `${monthOf(each) ?? open} ${contentOf(each)}`
    const free = groupBy(entries.filter(isEntry), keyOf)
    rows = rows.filter((row) => !(isRow(row) && free.get(keyOf(row))?.pop()))
    entries = [...entries.filter((entry) => !isEntry(entry)), ...[...free.values()].flat()]
  }
  pairOff(({ fileMonth, month }) => fileMonth ?? month)
  const shift = formerShift(
    rows,
    entries.filter((entry) => stayed(entry) && !entry.isPosted),
  )
  if (shift !== undefined)
    pairOff(
      ({ fileMonth, month }) => (fileMonth === undefined ? month : fileMonth + shift),
      (row) => !stayed(row),
      stayed,
    )
  // Where only one of the two was moved, the month in the campaign may agree instead.
  pairOff(({ month }) => month, stayed, always)
  pairOff(({ month }) => month, always, stayed)
  return rows
}
