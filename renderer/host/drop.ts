import { checkFileSize, type OpenedFile } from '@shared/ipc/files'
import { refuse } from '@shared/core/refusal'

export async function readFiles(files: File[]): Promise<OpenedFile[]> {
  for (const file of files) checkFileSize(file.name, file.size)
  return Promise.all(
    files.map(async (file) => {
      const buffer = await file
        .arrayBuffer()
        .catch(() => refuse(`${file.name} could not be read. It may be a folder, or have moved.`))
      return { name: file.name, bytes: new Uint8Array(buffer) }
    }),
  )
}

export function listenForDrops(handler: (reading: Promise<OpenedFile[]>) => void): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0 || event.defaultPrevented) return
    event.preventDefault()
    handler(readFiles(files))
  })
}
