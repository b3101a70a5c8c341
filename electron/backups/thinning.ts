import { type Backup, byCopy, KEPT, lastWork } from '@shared/ipc/backups'

// How much of an ISO time names an hour, a day and a month.
const [HOUR, DAY, MONTH] = [13, 10, 7]

const sizeOf = (backups: Backup[]): number => backups.reduce((sum, { size }) => sum + size, 0)

function lastOfEach(series: Backup[], period: number): Backup[] {
  const periods = series.map(({ time }) => new Date(time).toISOString().slice(0, period))
  return series.filter((_, index) => periods[index] !== periods[index - 1])
}

function keptBySchedule(series: Backup[]): Backup[] {
  const kept = new Set([
    ...lastWork(series),
    ...series.slice(0, KEPT.recent),
    ...lastOfEach(series, HOUR).slice(0, KEPT.hours),
    ...lastOfEach(series, DAY).slice(0, KEPT.days),
    ...lastOfEach(series, MONTH),
    ...series.filter(({ reason }) => reason !== 'auto').slice(0, KEPT.precautions),
  ])
  return series.filter((backup) => kept.has(backup))
}

/** The one closest in time to its successor, so that what stays still spans the years. Never its last work. */
function leastMissed(series: Backup[]): number {
  const last = lastWork(series)
  const older = series
    .map((backup, index) => ({
      backup,
      index,
      isPrecaution: Number(backup.reason !== 'auto'),
      gap: Math.abs((series[index - 1]?.time ?? 0) - backup.time),
    }))
    .filter(({ backup }) => !last.includes(backup))
  return older.reduce((a, b) => ((a.isPrecaution - b.isPrecaution || a.gap - b.gap) <= 0 ? a : b)).index
}

/**
 * Those of `backups`, given newest first, that can go. Each copy of a campaign is thinned apart, so that a
 * stale one cannot push out another's work. A file that we cannot read is never among them.
 */
export function surplus(backups: Backup[], cap: number = KEPT.bytes): Backup[] {
  const copies = byCopy(backups)
  const kept = copies.map(keptBySchedule)
  while (sizeOf(kept.flat()) > cap) {
    const [largest] = kept
      .filter((series) => series.length > lastWork(series).length)
      .sort((a, b) => sizeOf(b) - sizeOf(a))
    if (!largest) break
    largest.splice(leastMissed(largest), 1)
  }
  const staying = new Set(kept.flat())
  return copies.flat().filter((backup) => !staying.has(backup))
}
