import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import writeFileAtomic from 'write-file-atomic'
import { checkFileSize, type OpenedFile } from '@shared/ipc/files'
import { messageOf, Refusal, refuse } from '@shared/core/refusal'

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'Crewbook has no permission there',
  EPERM: 'it is read-only, or open in another program',
  EBUSY: 'it is open in another program',
  ENOENT: 'the file or its folder is missing',
  ENOTDIR: 'its folder is not a folder',
  EEXIST: 'a file stands where a folder should be',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'its name or its folder’s is too long',
}

const RETRY_DELAYS_MS = [50, 100, 200, 400, 800, 1600]

/** Runs file work, and words its failure for the GM: "`failure`: the disk is full." */
export async function onDisk<T>(failure: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse(`${failure}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`)
  }
}

export function readOpenedFile(path: string): Promise<OpenedFile> {
  const name = basename(path)
  return onDisk(`${name} could not be read`, async () => {
    checkFileSize(name, (await stat(path)).size)
    return { name, bytes: await readFile(path) }
  })
}

/** Windows refuses to rename a file while a virus scanner or a sync program is reading it. */
export async function retryWhileLocked(write: () => Promise<void> | void): Promise<void> {
  for (const wait of RETRY_DELAYS_MS) {
    try {
      return await write()
    } catch (error) {
      const { syscall, code = '' } = error as NodeJS.ErrnoException
      if (syscall !== 'rename' || !['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw error
      await delay(wait)
    }
  }
  return write()
}

/** Leaves either the old file or the whole new one, whenever the power goes. */
export const replaceFile = (path: string, data: string | Buffer): Promise<void> =>
  retryWhileLocked(() => writeFileAtomic(path, data))

export function writeWhole(path: string, data: string | Buffer): Promise<void> {
  return onDisk(`${basename(path)} could not be saved`, () => replaceFile(path, data))
}
