import { refuse } from '@shared/core/refusal'
import {
  checkFileCount,
  type FileProblem,
  isHidden,
  type ListedFile,
  type OpenedFolder,
  readListed,
} from '@shared/ipc/folders'

const UNREAD = 'It could not be read.'

const listedAs = (path: string, get: () => Promise<File>): ListedFile => ({
  path,
  async open() {
    const file = await get().catch(() => refuse(UNREAD))
    return {
      size: file.size,
      read: async () => new Uint8Array(await file.arrayBuffer().catch(() => refuse(UNREAD))),
    }
  },
})

/** Takes the files of a folder picker, whose paths begin with the folder's name. */
export function readPickedFolder(files: readonly File[]): Promise<OpenedFolder> {
  const name = files[0]?.webkitRelativePath.split('/')[0] ?? ''
  const listed = files.map((file) =>
    listedAs(file.webkitRelativePath.slice(name.length + 1), async () => file),
  )
  return readListed(
    name,
    listed.filter(({ path }) => !isHidden(path)),
  )
}

/** A browser hands over a folder's entries a hundred at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader()
  const entries: FileSystemEntry[] = []
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    )
    if (some.length === 0) return entries
    entries.push(...some)
  }
}

export async function readDroppedFolder(root: FileSystemDirectoryEntry): Promise<OpenedFolder> {
  const listed: ListedFile[] = []
  const problems: FileProblem[] = []
  const pathOf = ({ fullPath }: FileSystemEntry): string => fullPath.slice(root.fullPath.length + 1)
  const folders = [root]
  for (const folder of folders) {
    checkFileCount(Math.max(listed.length, folders.length))
    const entries = await entriesOf(folder).catch(() => {
      problems.push({ path: pathOf(folder) || root.name, message: UNREAD })
      return []
    })
    for (const entry of entries.filter(({ name }) => !isHidden(name))) {
      const get = (): Promise<File> =>
        new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))
      if (entry.isDirectory) folders.push(entry as FileSystemDirectoryEntry)
      else listed.push(listedAs(pathOf(entry), get))
    }
  }
  const folder = await readListed(root.name, listed)
  return { ...folder, problems: [...problems, ...folder.problems] }
}
