import type { Origin } from './originSchema'

// Copies are compared by their revisions and not by time, since a clock can be wrong.

type Seen = Origin['seen']

/** Format 1's backups have no revision. A later time or a longer journal shows work that another lacks. */
export const seenInFormat1 = (time: number, journalLines: number = 0): Seen => ({
  format1: time,
  format1lines: journalLines,
})

/** Whether `theirs` holds a change that `ours` has never met. */
export const hasUnseenWork = (theirs: Seen = {}, ours: Seen = {}): boolean =>
  Object.entries(theirs).some(([copy, revision]) => revision > (ours[copy] ?? 0))

export function mergeSeen(...all: (Seen | undefined)[]): Seen {
  const merged: Seen = {}
  for (const [copy, revision] of all.flatMap((seen) => Object.entries(seen ?? {})))
    merged[copy] = Math.max(revision, merged[copy] ?? 0)
  return merged
}
