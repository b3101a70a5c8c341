import { LIMITS } from '../core/limits'
import { messageOf, refuse } from '../core/refusal'
import { megabytesText, numberText } from '../core/text/format'
import { type OpenedFile, PICTURE_EXTENSIONS } from './files'

/** A path is relative to its folder, with "/" between its parts. */
export interface FolderFile {
  path: string
  bytes: Uint8Array
}

export interface FileProblem {
  path: string
  message: string
}

/** The Markdown files and pictures in a folder. */
export interface OpenedFolder {
  name: string
  files: FolderFile[]
  problems: FileProblem[]
}

export type Opened = OpenedFile | OpenedFolder

export const isFolder = (opened: Opened): opened is OpenedFolder => 'files' in opened

export const isNote = (path: string): boolean => /\.(md|markdown)$/i.test(path)

export const isPicture = (path: string): boolean =>
  PICTURE_EXTENSIONS.includes(/\.([^.]+)$/.exec(path)?.[1]?.toLowerCase() ?? '')

export const holdsNotes = (opened: Opened): boolean =>
  isFolder(opened) || isNote(opened.name) || /\.zip$/i.test(opened.name)

/** Settings, the trash, and what macOS adds to a zip. */
export const isHidden = (path: string): boolean => /(^|\/)(\.|__MACOSX(\/|$))/.test(path)

export const isWanted = (path: string): boolean => !isHidden(path) && (isNote(path) || isPicture(path))

/** Why a file of this size is not read, if it is too large. */
export function sizeProblem(path: string, size: number): string | undefined {
  const limit = isNote(path) ? LIMITS.noteFileBytes : LIMITS.importFileBytes
  return size > limit ? `It is larger than ${megabytesText(limit)}.` : undefined
}

/** Called while a folder is listed, so that picking a whole disk is refused early. */
export function checkFileCount(count: number): void {
  if (count > LIMITS.folderFiles)
    refuse(
      `This holds more than ${numberText(LIMITS.folderFiles)} files. Import one of its folders at a time.`,
    )
}

export interface ListedFile {
  path: string
  /** Rejects with a message for the GM. */
  open(): Promise<{ size: number; read(): Promise<Uint8Array> }>
}

const AT_ONCE = 32

/** Pages are read first, so that pictures are what is left out of a folder that is too large. */
export async function readListed(name: string, listed: readonly ListedFile[]): Promise<OpenedFolder> {
  checkFileCount(listed.length)
  const wanted = listed.filter(({ path }) => isWanted(path))
  wanted.sort((a, b) => Number(isNote(b.path)) - Number(isNote(a.path)))
  const folder: OpenedFolder = { name, files: [], problems: [] }
  let total = 0
  async function take({ path, open }: ListedFile): Promise<void> {
    try {
      const { size, read } = await open()
      const problem = sizeProblem(path, size)
      if (problem) refuse(problem)
      if (total + size > LIMITS.folderBytes)
        refuse(`One import reads ${megabytesText(LIMITS.folderBytes)} at most.`)
      total += size
      folder.files.push({ path, bytes: await read() })
    } catch (error) {
      folder.problems.push({ path, message: messageOf(error) })
    }
  }
  for (let at = 0; at < wanted.length; at += AT_ONCE)
    await Promise.all(wanted.slice(at, at + AT_ONCE).map(take))
  return folder
}
