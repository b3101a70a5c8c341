import { type Backup, byCopy } from '@shared/ipc/backups'

const revisionOf = ({ contents }: Backup): number => contents?.origin?.revision ?? 0
const byRevision = (a: Backup, b: Backup): number => revisionOf(b) - revisionOf(a) || b.time - a.time
const isFormat1 = ({ contents }: Backup): number => Number(contents !== null && !contents.origin)

/**
 * A clock can be wrong, so a copy's backups go by revision, and one that is dated after its successor takes
 * the successor's place in time. Format 1's have no revision, and come last.
 */
export function newestFirst(backups: Backup[]): Backup[] {
  const places = new Map<Backup, number>()
  for (const ofCopy of byCopy(backups)) {
    let place = Infinity
    for (const backup of ofCopy.sort(byRevision)) places.set(backup, (place = Math.min(place, backup.time)))
  }
  const placeOf = (backup: Backup): number => places.get(backup) ?? backup.time
  return backups.toSorted(
    (a, b) => isFormat1(a) - isFormat1(b) || placeOf(b) - placeOf(a) || byRevision(a, b),
  )
}
