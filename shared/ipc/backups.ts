import type { Origin } from '../campaign/originSchema'
import { groupBy, maxBy } from '../core/lists'

/** Why a backup was made. All but the first come just before something that replaces or removes data. */
export const BACKUP_REASONS = ['auto', 'import', 'restore', 'delete', 'upgrade'] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

/** How many backups are kept of each copy of a campaign, and how much room all of them may take. */
export const KEPT = { recent: 10, hours: 12, days: 30, precautions: 10, bytes: 500 * 2 ** 20 } as const

/** The local server's mark in the page, which a plain static server does not add. */
export const SERVER_MARK = 'crewbook-backups'

export interface BackupContents {
  campaignId: string
  name: string
  month: string
  crews: number
  rosterRows: number
  factions: number
  closedMonths: number
  /** Counted only where there is no origin to go by. */
  journalLines?: number
  /** Format 1 has none. */
  origin?: Origin
}

export interface Backup {
  file: string
  /** The same for every backup of one campaign, whatever it was called then. */
  series: string
  time: number
  reason: BackupReason
  size: number
  /** Null when the file is damaged, or from a newer Crewbook. */
  contents: BackupContents | null
}

export interface BackupList {
  folder: string
  /** Newest first. */
  backups: Backup[]
}

/** The readable backups, in a list for each copy of each campaign. Format 1's count as one copy. */
export function byCopy(backups: Backup[]): Backup[][] {
  const good = backups.filter(({ contents }) => contents)
  return [...groupBy(good, ({ series, contents }) => `${series} ${contents?.origin?.copy}`).values()]
}

/**
 * Of one copy's backups, newest first, those that may be its last work. Format 1's may come from several copies,
 * so the one with the longest journal counts too.
 */
export function lastWork(ofCopy: Backup[]): Backup[] {
  const [newest] = ofCopy
  const longest = newest?.contents?.origin
    ? newest
    : maxBy(ofCopy, ({ contents }) => contents?.journalLines ?? 0)
  return ofCopy.filter((backup) => backup === newest || backup === longest)
}
