import { fileNameFor, safeName } from '@shared/ipc/fileName'
import { IMPORTED_EXTENSIONS, PICTURE_EXTENSIONS, type FileKind, type OpenedFile } from '@shared/ipc/files'
import type { OpenedFolder } from '@shared/ipc/folders'
import { fontsLoaded } from '@shared/ipc/fontsLoaded'
import { readPickedFolder } from './browser-folders'
import { readFiles } from './drop'
import type { PdfJob } from './host'

const DOWNLOAD_START_MS = 60_000

export async function pickFiles(wanted?: 'picture'): Promise<OpenedFile[]> {
  const accept = (wanted ? PICTURE_EXTENSIONS : IMPORTED_EXTENSIONS)
    .map((extension) => `.${extension}`)
    .join()
  return readFiles(await pick({ multiple: !wanted, accept }))
}

export async function pickFolder(): Promise<OpenedFolder | null> {
  const files = await pick({ webkitdirectory: true })
  return files.length > 0 ? readPickedFolder(files) : null
}

async function pick(options: {
  multiple?: boolean
  accept?: string
  webkitdirectory?: boolean
}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options)
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve
    input.click()
  })
  return [...(input.files ?? [])]
}

export function download(kind: FileKind, name: string, text: string | Uint8Array<ArrayBuffer>): boolean {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: fileNameFor(kind, name) }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS)
  return true
}

async function loaded(paper: Element): Promise<void> {
  await Promise.allSettled([...paper.querySelectorAll('img')].map((image) => image.decode()))
  await fontsLoaded(paper)
}

/** Puts the pages beside the app, where print styles show them in its place. */
export async function printPages({ name, pages, signal }: PdfJob): Promise<boolean> {
  const paper = Object.assign(document.createElement('div'), { className: 'print-job', innerHTML: pages })
  const { title } = document
  try {
    await loaded(document.body.appendChild(paper))
    if (signal.aborted) return false
    // The print dialog suggests the page's title as the file's name.
    document.title = safeName(name)
    await new Promise((resolve) => {
      addEventListener('afterprint', resolve, { once: true })
      print()
    })
    return true
  } finally {
    document.title = title
    paper.remove()
  }
}
