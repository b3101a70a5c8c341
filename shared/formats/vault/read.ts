import type { Id } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { messageOf, refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import {
  type FileProblem,
  type FolderFile,
  isFolder,
  isNote,
  isPicture,
  type Opened,
  type OpenedFolder,
} from '../../ipc/folders'
import { replaceRanges } from '../../notes/markdown/code'
import { linkText } from '../../notes/markdown/links'
import { pictureText } from '../../notes/markdown/pictures'
import { folderPath } from '../../notes/pages'
import { decodeText, tidyName } from '../text'
import { withoutExported } from './exported'
import { fingerprint } from './fingerprint'
import { byPath, fileNameOf, finderOf, folderOf, pathKey, titleOf, withoutMd } from './paths'
import { aliasesIn, exportedIn } from './properties'
import { barAt, type Reference, referencesIn } from './references'
import { unzipFolder } from './zip'

export interface NoteDraft {
  /** Stands for the note in the links of other drafts. */
  key: Id
  path: string
  title: string
  folder: string
  aliases: string[]
  /** The page or record that the file was exported from. */
  exportedId?: Id
  /** Links and pictures are written as Crewbook stores them, with keys for ids. */
  text: string
  /** Of the file and the pictures that it shows. */
  fingerprint: string
  /** The paths of the notes that it links to, and the names that lead to none. */
  links: string[]
  missing: string[]
}

export type PictureFile = FolderFile & { key: Id; fingerprint: string }

export interface Vault {
  name: string
  notes: NoteDraft[]
  /** Only those that a note shows. */
  pictures: PictureFile[]
  /** The files that could not be read. */
  problems: FileProblem[]
  /** What notes link to that is neither a note nor a picture that was found. */
  attachments: string[]
}

const ATTACHMENT =
  /\.(svg|tiff?|heic|pdf|mp[34]|m4a|wav|ogg|ogv|flac|webm|mov|mkv|3gp|canvas|base|html?|txt|csv|json|zip|docx?|xlsx?|gcs|gca5)$/i

function readNote({ path, bytes }: FolderFile, key: Id): NoteDraft {
  const text = decodeText(bytes, 'Save it again as UTF-8.').replace(/\r\n?/g, '\n')
  const exported = exportedIn(text)
  const title = exported.title?.trim() ?? titleOf(path)
  const folder = folderPath(exported.folder ?? folderOf(path))
  if (!title || title.length > LIMITS.nameLength)
    refuse(`Its name must have from 1 to ${LIMITS.nameLength} characters.`)
  if (Math.max(path.length, folder.length) > LIMITS.pathLength) refuse('Its path is too long.')
  return {
    ...{ key, path, title, folder, aliases: aliasesIn(text) },
    ...(exported.id && { exportedId: exported.id }),
    // A record's properties are all that another campaign learns of it.
    text: exported.kind ? text : withoutExported(text),
    ...{ fingerprint: '', links: [], missing: [] },
  }
}

/** Each link grows by an id when it is stored. */
const ID_LENGTH = 20

function readNotes(files: readonly FolderFile[], problems: FileProblem[]): [NoteDraft, Reference[]][] {
  return files.flatMap((file, at): [NoteDraft, Reference[]][] => {
    try {
      const note = readNote(file, `file.${at}`)
      const references = referencesIn(note.text)
      if (note.text.length + references.length * ID_LENGTH > LIMITS.pageLength)
        refuse(`A page holds ${numberText(LIMITS.pageLength)} characters at most. Split it in two.`)
      return [[note, references]]
    } catch (error) {
      problems.push({ path: file.path, message: messageOf(error) })
      return []
    }
  })
}

function readFolder(folder: OpenedFolder): Vault {
  const composed = folder.files.map(({ path, bytes }) => ({ path: path.normalize(), bytes }))
  const files = [...new Map(composed.map((file) => [file.path, file])).values()].sort(byPath)
  const problems = [...folder.problems]
  const noteFiles = files.filter(({ path }) => isNote(path))
  if (noteFiles.length === 0 && !problems.some(({ path }) => isNote(path)))
    refuse(`${folder.name} holds no Markdown (.md) files.`)
  if (noteFiles.length > LIMITS.importedPages)
    refuse(
      `${folder.name} holds more than ${numberText(LIMITS.importedPages)} pages. Import one of its folders at a time.`,
    )

  const read = readNotes(noteFiles, problems)
  const notes = read.map(([note]) => note)
  const findNote = finderOf(notes)
  const findPicture = finderOf(files.filter(({ path }) => isPicture(path)))
  const byAlias = new Map(
    notes.toReversed().flatMap((note) => note.aliases.map((each) => [pathKey(each), note])),
  )
  const pictures = new Map<FolderFile, PictureFile>()
  const attachments = new Set<string>()

  function shownPicture(file: FolderFile): PictureFile {
    const print = pictures.get(file)?.fingerprint ?? fingerprint(file.bytes)
    const picture = { ...file, key: `file.${fingerprint(file.path)}`, fingerprint: print }
    pictures.set(file, picture)
    return picture
  }

  for (const [note, references] of read) {
    const { text } = note
    const [links, missing, shown] = [new Set<string>(), new Map<string, string>(), [] as string[]]
    note.text = replaceRanges(text, references, (reference) => {
      const { from, to, label, bar, isEmbed, isMarkdown } = reference
      const name = tidyName(reference.name)
      const place = [name, folderOf(note.path), isMarkdown] as const
      const file = isPicture(name) && findPicture(...place)
      if (file) {
        const picture = shownPicture(file)
        shown.push(picture.fingerprint)
        const isWidth = !isMarkdown && /^\d+(x\d+)?$/.test(label)
        return pictureText(
          picture.key,
          isWidth ? fileNameOf(name) + bar + label : label || (isMarkdown ? '' : fileNameOf(name)),
        )
      }
      const target = name ? (findNote(...place) ?? byAlias.get(pathKey(name))) : undefined
      const mark = isEmbed ? '!' : ''
      if (target) {
        links.add(target.path)
        const isAlias = ![target.title, fileNameOf(target.path)]
          .map(pathKey)
          .includes(pathKey(fileNameOf(name)))
        return (
          mark +
          linkText({
            ...reference,
            id: target.key,
            name: target.title,
            label: label || (isAlias ? name : ''),
            bar: isAlias && !label ? barAt(text, from) : bar,
          })
        )
      }
      const isAttachment = isPicture(name) || ATTACHMENT.test(name)
      if (isAttachment) attachments.add(name)
      else if (name && !missing.has(pathKey(name))) missing.set(pathKey(name), withoutMd(name))
      return isMarkdown && !isAttachment && (name || reference.heading)
        ? mark + linkText({ ...reference, name: withoutMd(name).replace(/^(\.*\/)+/, '') })
        : text.slice(from, to)
    })
    note.fingerprint = fingerprint([text, ...note.aliases, ...shown].join('\n'))
    note.links = [...links]
    note.missing = [...missing.values()]
  }
  return {
    name: tidyName(folder.name).slice(0, LIMITS.nameLength),
    notes,
    pictures: [...pictures.values()],
    problems: problems.sort(byPath),
    attachments: [...attachments],
  }
}

/** Reads a folder, a zip of one, or one Markdown file. */
export function readVault(opened: Opened): Vault {
  if (isFolder(opened)) return readFolder(opened)
  const { name, bytes } = opened
  return readFolder(
    isNote(name) ? { name, files: [{ path: name, bytes }], problems: [] } : unzipFolder(opened),
  )
}
