import { checkFileSize, type OpenedFile } from '@shared/ipc/files'
import type { Opened } from '@shared/ipc/folders'
import { refuse } from '@shared/core/refusal'

export async function readFiles(files: File[]): Promise<OpenedFile[]> {
  for (const file of files) checkFileSize(file.name, file.size)
  return Promise.all(
    files.map(async (file) => {
      const buffer = await file
        .arrayBuffer()
        .catch(() => refuse(`${file.name} could not be read. It may have moved.`))
      return { name: file.name, bytes: new Uint8Array(buffer) }
    }),
  )
}

/** A browser lists what was dropped only until the event is over, so nothing is awaited before that. */
async function readDropped({ items, files }: DataTransfer): Promise<Opened[]> {
  const entries = [...items].filter(({ kind }) => kind === 'file').map((item) => item.webkitGetAsEntry())
  const loose = [...files].filter((_, at) => !entries[at]?.isDirectory)
  const folders = entries
    .filter((entry): entry is FileSystemDirectoryEntry => entry?.isDirectory === true)
    .map(async (entry) => (await import('./browser-folders')).readDroppedFolder(entry))
  return (await Promise.all([readFiles(loose), ...folders])).flat()
}

export function listenForDrops(handler: (reading: Promise<Opened[]>) => void): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length || event.defaultPrevented) return
    event.preventDefault()
    handler(readDropped(event.dataTransfer))
  })
}
