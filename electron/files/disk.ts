import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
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
}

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

/** Leaves either the old file or the whole new one, whenever the power goes. */
export function writeWhole(path: string, data: string | Buffer): Promise<void> {
  return onDisk(`${basename(path)} could not be saved`, () => writeFileAtomic(path, data))
}
