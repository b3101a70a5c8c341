import type { Backup, BackupContents, BackupReason } from '@shared/ipc/backups'
import { countText } from '@shared/core/text/format'

export const OCCASIONS: Record<BackupReason, string> = {
  auto: '',
  import: 'Before an import',
  restore: 'Before a restore',
  delete: 'Before deleting',
  upgrade: 'Before an upgrade',
}

export const timeText = (time: number, timeStyle: 'short' | 'medium' = 'short'): string =>
  new Date(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle })

/** When the work in a backup was last changed, or failing that, when it was backed up. */
export const changeTime = ({ contents, time }: Backup): number => contents?.origin?.changedAt ?? time

export const contentsText = ({ crews, rosterRows, factions, closedMonths }: BackupContents): string =>
  [
    countText(crews, 'crew'),
    countText(rosterRows, 'roster row'),
    countText(factions, 'faction'),
    countText(closedMonths, 'closed month'),
  ].join(', ')
