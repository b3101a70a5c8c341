import { fileNameFor, safeName } from '@shared/ipc-file-name'
import { IMPORTED_EXTENSIONS, PICTURE_EXTENSIONS, type FileKind, type OpenedFile } from '@shared/ipc-files'
import { readFiles } from './drop'
import { fontsLoaded } from './fonts'

const DOWNLOAD_START_MS = 60_000

export async function pickFiles(wanted?: 'picture'): Promise<OpenedFile[]> {
  const accept = (wanted ? PICTURE_EXTENSIONS : IMPORTED_EXTENSIONS)
    .map((extension) => `.${extension}`)
    .join()
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: !wanted, accept })
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve
    input.click()
  })
  return readFiles([...(input.files ?? [])])
}

export function download(kind: FileKind, name: string, text: string): boolean {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: fileNameFor(kind, name) }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS)
  return true
}

export async function printPage(name: string): Promise<boolean> {
  await fontsLoaded()
  const { title } = document
  // The print dialog suggests the page's title as the file's name.
  document.title = safeName(name)
  await new Promise((resolve) => {
    addEventListener('afterprint', resolve, { once: true })
    print()
  })
  document.title = title
  return true
}
