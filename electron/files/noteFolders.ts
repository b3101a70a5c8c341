import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { messageOf, refuse } from '@shared/core/refusal'
import { safeName } from '@shared/ipc/fileName'
import {
  checkFileCount,
  type FileProblem,
  type FolderFile,
  isHidden,
  type ListedFile,
  type Opened,
  type OpenedFolder,
  readListed,
} from '@shared/ipc/folders'
import { onDisk, readOpenedFile } from './disk'

const UNREAD = 'It could not be read'

/** A symbolic link is named and not followed, since it may lead out of the folder or in a circle. */
export async function readFolder(root: string): Promise<OpenedFolder> {
  const name = basename(resolve(root))
  const listed: ListedFile[] = []
  const problems: FileProblem[] = []
  async function list(folder: string, failure: string): Promise<string[]> {
    const inside: string[] = []
    for (const entry of await onDisk(failure, () => readdir(join(root, folder), { withFileTypes: true }))) {
      const path = folder ? `${folder}/${entry.name}` : entry.name
      if (isHidden(path)) continue
      const read = (): Promise<Uint8Array> => onDisk(UNREAD, () => readFile(join(root, path)))
      const open: ListedFile['open'] = () =>
        onDisk(UNREAD, async () => {
          if (!entry.isFile()) refuse('It is not an ordinary file.')
          return { size: (await stat(join(root, path))).size, read }
        })
      if (entry.isDirectory()) inside.push(path)
      else if (entry.isSymbolicLink()) problems.push({ path, message: 'It is a link to another place.' })
      else listed.push({ path, open })
    }
    return inside
  }
  const folders = await list('', `${name} could not be read`)
  for (const path of folders) {
    checkFileCount(Math.max(listed.length, folders.length))
    await list(path, UNREAD).then(
      (inside) => folders.push(...inside),
      (error: unknown) => problems.push({ path, message: messageOf(error) }),
    )
  }
  const folder = await readListed(name, listed)
  return { ...folder, problems: [...problems, ...folder.problems] }
}

export const isDirectory = (path: string): Promise<boolean> =>
  stat(path).then(
    (found) => found.isDirectory(),
    () => false,
  )

export const readOpened = async (path: string): Promise<Opened> =>
  (await isDirectory(path)) ? readFolder(path) : readOpenedFile(path)

/** Makes a new folder in `parent`, so that nothing is overwritten, and gives its name. */
export function writeFolder(parent: string, name: string, files: readonly FolderFile[]): Promise<string> {
  let root = join(parent, safeName(name))
  for (let copy = 2; existsSync(root); copy++) root = join(parent, `${safeName(name)} (${copy})`)
  return onDisk(`${basename(root)} could not be saved whole`, async () => {
    for (const folder of new Set(files.map(({ path }) => dirname(path))))
      await mkdir(join(root, folder), { recursive: true })
    for (const { path, bytes } of files) await writeFile(join(root, path), bytes, { flag: 'wx' })
    return basename(root)
  })
}
