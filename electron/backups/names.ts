import { createHash } from 'node:crypto'
import { BACKUP_REASONS, type Backup, type BackupReason } from '@shared/ipc/backups'
import { safeName } from '@shared/ipc/fileName'

const label = (reason: BackupReason): string => (reason === 'auto' ? reason : `before-${reason}`)

/** Format 1 could leave the campaign's name out. */
const OURS = /^.* (\d{4}-\d\d-\d\dT\d\d\.\d\d\.\d\d\.\d{3}Z) (\S+) ([0-9a-f]{8})\.crewbook$/

export const seriesOf = (campaignId: string): string =>
  createHash('sha256').update(campaignId).digest('hex').slice(0, 8)

export function backupName(name: string, series: string, time: number, reason: BackupReason): string {
  const stamp = new Date(time).toISOString().replaceAll(':', '.')
  return `${safeName(name)} ${stamp} ${label(reason)} ${series}.crewbook`
}

/** Null for every file that Crewbook did not name, and so must not touch. */
export function parseBackupName(file: string): Pick<Backup, 'file' | 'series' | 'time' | 'reason'> | null {
  const [, stamp = '', word, series = ''] = OURS.exec(file) ?? []
  const time = Date.parse(stamp.replace('.', ':').replace('.', ':'))
  const reason = BACKUP_REASONS.find((each) => label(each) === word)
  return reason && !Number.isNaN(time) ? { file, series, time, reason } : null
}

/** What an atomic write leaves when the process is killed in the middle of it. */
export const isUnfinishedBackup = (file: string): boolean =>
  /\.\d+$/.test(file) && parseBackupName(file.replace(/\.\d+$/, '')) !== null
