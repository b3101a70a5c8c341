import { lstat, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type { Backup, BackupContents, BackupReason } from '@shared/ipc/backups'
import { LIMITS } from '@shared/core/limits'
import { refuse } from '@shared/core/refusal'
import { contentsOf } from './contents'
import { backupName, isUnfinishedBackup, parseBackupName, seriesOf } from './names'
import { surplus } from './thinning'

/** Long enough that the desktop app never sweeps away what the local server is still writing. */
const ABANDONED_MS = 10 * 60_000

/** By path, size and time of change, so that each file is read once. */
const known = new Map<string, BackupContents | null>()

export const newestFirst = (a: Backup, b: Backup): number => b.time - a.time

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
  return backups.sort(newestFirst)
}

async function tidy(folder: string): Promise<void> {
  for (const { file } of surplus(await backupsIn(folder))) await rm(join(folder, file), { force: true })
  for (const file of (await readdir(folder)).filter(isUnfinishedBackup)) {
    const path = join(folder, file)
    if (Date.now() - (await lstat(path)).mtimeMs > ABANDONED_MS) await rm(path, { force: true })
  }
}

/** Whether its campaign's last backup in `folder` is this very file. */
export async function isLastIn(folder: string, bytes: Buffer): Promise<boolean> {
  const id = contentsOf(bytes)?.campaignId
  const last = (await backupsIn(folder)).find(({ contents }) => contents && contents.campaignId === id)
  return last?.size === bytes.length && bytes.equals(await readFile(join(folder, last.file)))
}

/** Old backups go only once the new one is safely on disk. */
export async function addBackup(folder: string, reason: BackupReason, bytes: Buffer): Promise<void> {
  const contents = contentsOf(bytes) ?? refuse('That is not a whole campaign, so it was not backed up.')
  const series = seriesOf(contents.campaignId)
  const earlier = (await readdir(folder)).map(parseBackupName).filter((each) => each?.series === series)
  // A clock that was set back must not make the newest backup look old enough to remove.
  const time = Math.max(Date.now(), ...earlier.map((each) => (each?.time ?? 0) + 1))
  await writeFileAtomic(join(folder, backupName(contents.name, series, time, reason)), bytes)
  await tidy(folder).catch((error) => console.warn('Crewbook could not remove old backups.', error))
}
