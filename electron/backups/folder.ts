import { lstat, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Backup, BackupContents, BackupReason } from '@shared/ipc/backups'
import { LIMITS } from '@shared/core/limits'
import { refuse } from '@shared/core/refusal'
import { replaceFile } from '../files/disk'
import { contentsOf } from './contents'
import { backupName, isUnfinishedBackup, parseBackupName, seriesOf } from './names'
import { newestFirst } from './order'
import { surplus } from './thinning'

/** Long enough that the desktop app never sweeps away what the local server is still writing. */
const ABANDONED_MS = 10 * 60_000

/** By path, size and time of change, so that each file is read once. */
const known = new Map<string, BackupContents | null>()

async function inspect(path: string): Promise<Pick<Backup, 'size' | 'contents'>> {
  try {
    const entry = await lstat(path)
    const key = `${path} ${entry.size} ${entry.ctimeMs}`
    const isReadable = entry.isFile() && entry.size <= LIMITS.campaignFileBytes
    if (isReadable && !known.has(key)) known.set(key, contentsOf(await readFile(path)))
    return { size: entry.size, contents: known.get(key) ?? null }
  } catch {
    // One file that is locked or still syncing must not hide the rest.
    return { size: 0, contents: null }
  }
}

export async function backupsIn(folder: string): Promise<Backup[]> {
  const backups: Backup[] = []
  for (const file of await readdir(folder)) {
    const named = parseBackupName(file)
    if (named) backups.push({ ...named, ...(await inspect(join(folder, file))) })
  }
  return newestFirst(backups)
}

async function tidy(folder: string): Promise<void> {
  for (const { file } of surplus(await backupsIn(folder))) await rm(join(folder, file), { force: true })
  for (const file of (await readdir(folder)).filter(isUnfinishedBackup)) {
    const path = join(folder, file)
    if (Date.now() - (await lstat(path)).mtimeMs > ABANDONED_MS) await rm(path, { force: true })
  }
}

/** Old backups go only once the new one is safely on disk. A repeat of the last one is not written. */
export async function addBackup(folder: string, reason: BackupReason, bytes: Buffer): Promise<void> {
  const { campaignId, name, origin } =
    contentsOf(bytes) ?? refuse('That is not a whole campaign, so it was not backed up.')
  const series = seriesOf(campaignId)
  const earlier = (await backupsIn(folder)).filter((each) => each.series === series)
  const last = earlier.find(({ contents }) => contents && contents.origin?.copy === origin?.copy)
  const mayRepeat = last?.reason === reason && last.size === bytes.length
  if (mayRepeat && bytes.equals(await readFile(join(folder, last.file)))) return

  const taken = new Set(earlier.map((each) => each.time))
  let time = Date.now()
  while (taken.has(time)) time++
  await replaceFile(join(folder, backupName(name, series, time, reason)), bytes)
  await tidy(folder).catch((error) => console.warn('Crewbook could not remove old backups.', error))
}
