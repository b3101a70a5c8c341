import { access, constants, mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Payload } from '@shared/ipc/channels'
import type { Backup, BackupList } from '@shared/ipc/backups'
import { messageOf, refuse } from '@shared/core/refusal'
import { onDisk, readOpenedFile, retryWhileLocked } from '../files/disk'
import { dataFolder } from '../files/folders'
import { readPreferences, savePreferences } from '../files/preferences'
import { addBackup, backupsIn } from './folder'
import { newestFirst } from './order'

const usualFolder = (): string => join(dataFolder(), 'Backups')

export const backupFolder = (): string => readPreferences().backupFolder ?? usualFolder()

/** The usual folder is always searched: it holds what came before the choice, and what the chosen one missed. */
async function allBackups(): Promise<Map<string, { backup: Backup; path: string }>> {
  const found = new Map<string, { backup: Backup; path: string }>()
  for (const folder of new Set([usualFolder(), backupFolder()])) {
    // A folder may not exist yet, or be on a disk that is unplugged.
    for (const backup of await backupsIn(folder).catch(() => []))
      found.set(backup.file, { backup, path: join(folder, backup.file) })
  }
  return found
}

export async function listBackups(): Promise<BackupList> {
  const backups = [...(await allBackups()).values()].map(({ backup }) => backup)
  return { folder: backupFolder(), backups: newestFirst(backups) }
}

/** `file` only picks from our own list; it never becomes part of a path. */
export async function readBackup(file: string): Promise<Uint8Array> {
  const { path } = (await allBackups()).get(file) ?? refuse('That backup is no longer in the backup folder.')
  return (await readOpenedFile(path)).bytes
}

export async function writeBackup({ reason, bytes }: Payload<'writeBackup'>): Promise<void> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const writeIn = (folder: string): Promise<void> =>
    onDisk(`No backup could be written in ${folder}`, async () => {
      // A chosen folder is never made again: its disk may only be unplugged.
      if (folder === usualFolder()) await mkdir(folder, { recursive: true })
      await addBackup(folder, reason, file)
    })
  try {
    await writeIn(backupFolder())
  } catch (error) {
    if (backupFolder() === usualFolder()) throw error
    await writeIn(usualFolder())
    refuse(`${messageOf(error)} It was written in ${usualFolder()} instead.`)
  }
}

export function keepBackupsIn(folder: string): Promise<void> {
  return onDisk(`Backups cannot be kept in ${folder}`, async () => {
    await mkdir(folder, { recursive: true })
    await access(folder, constants.W_OK)
    await retryWhileLocked(() => savePreferences({ backupFolder: folder }))
  })
}
