import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { byPath, folderOf, titleOf } from '../../formats/vault/paths'
import { picturesIn } from '../../notes/markdown/pictures'
import { folderPath } from '../../notes/pages'
import type { Page } from '../../notes/schema'
import { allPages, blankPage, putPages, WHOLE_INDEX } from '../../notes/stored'
import { NOTE_IMPORTS_ID, type Side } from '../kinds'
import { type Arrivals, type Plan, planImport, type Step, textFingerprint, textOf } from '../plan'
import type { NoteImports, Source } from '../schema'

export interface NotesImport extends Arrivals {
  /** By path, for each file whose page has changed too. */
  sides: Record<string, Side>
  /** Whether the files whose pages were deleted here become pages again. */
  restores: boolean
}

/** Follows a file that was renamed or moved, and its aliases, except where the GM changed the same thing here. */
function following(page: Page, { note, source }: Step, isSameFolder: boolean): Page {
  const was = source?.aliases ?? []
  const aliases = [
    ...new Set([
      ...page.aliases.filter((alias) => note.aliases.includes(alias) || !was.includes(alias)),
      ...note.aliases.filter((alias) => !was.includes(alias)),
    ]),
  ]
  if (!source || source.path === note.path) return { ...page, aliases }
  const isRenamed = page.name === titleOf(source.path) && page.name !== note.title
  return {
    ...page,
    aliases,
    ...(isSameFolder && page.folder === folderPath(folderOf(source.path)) && { folder: note.folder }),
    ...(isRenamed && {
      name: note.title,
      formerNames: [...new Set([...(page.formerNames ?? []), page.name])],
    }),
  }
}

/** Stores the new pictures that these steps' texts show. */
function storePictures(
  tx: Transaction,
  { pictures }: Arrivals,
  { ids }: Plan,
  steps: readonly Step[],
): NoteImports['pictures'] {
  if (pictures.length === 0) return []
  const shown = new Set(steps.flatMap(({ note }) => picturesIn(note.text).map(({ id }) => id)))
  return pictures.flatMap(({ key, image, fingerprint }) => {
    if (image === null || ids.has(key) || !shown.has(key)) return []
    const { id } = tx.put('pictures', { id: tx.newId(), image })
    ids.set(key, id)
    return { file: fingerprint, pictureId: id }
  })
}

function remember(
  tx: Transaction,
  title: string,
  { earlier }: Plan,
  sources: Source[],
  pictures: NoteImports['pictures'],
): void {
  const before = tx.find('noteImports', NOTE_IMPORTS_ID)
  const [ids, files] = [
    new Set(sources.map(({ targetId }) => targetId)),
    new Set(pictures.map(({ file }) => file)),
  ]
  const paths = new Set(sources.map(({ path }) => path))
  const absent = earlier?.sources.filter(({ targetId, path }) => !ids.has(targetId) && !paths.has(path)) ?? []
  const folder = { title: earlier?.title ?? title, sources: [...sources, ...absent].sort(byPath) }
  const folders = before?.folders ?? []
  const after = {
    id: NOTE_IMPORTS_ID,
    folders: earlier ? folders.map((each) => (each === earlier ? folder : each)) : [...folders, folder],
    pictures: [...(before?.pictures.filter(({ file }) => !files.has(file)) ?? []), ...pictures],
  }
  if (JSON.stringify(after) !== JSON.stringify(before)) tx.put('noteImports', after)
}

/** New pages are Secret. A page whose file is gone stays. */
export const importNotes: Command<NotesImport, { added: number; updated: number; firstId: Id | undefined }> =
  {
    loads: () => [...WHOLE_INDEX, ['noteImports', NOTE_IMPORTS_ID]],
    run(tx, input) {
      const { title, sides, restores } = input
      const pages = allPages(tx)
      const imports = tx.find('noteImports', NOTE_IMPORTS_ID)
      const pageText = (id: Id): string => tx.find('pageTexts', id)?.text ?? ''
      const plan = planImport({ state: tx.state, pages, imports, pageText }, input)
      const isSameFolder = plan.earlier?.title === title

      const sideOf = ({ note, status }: Step): Side | null =>
        status === 'conflict'
          ? (sides[note.path] ?? refuse(`Choose which text of ${note.title} to keep.`))
          : null
      const isNew = ({ status }: Step): boolean => status === 'new' || (status === 'deleted' && restores)
      const added = new Set(plan.steps.filter((step) => isNew(step) || sideOf(step) === 'both'))
      const updated = new Set(
        plan.steps.filter((step) => step.status === 'updated' || sideOf(step) === 'file'),
      )
      // A page that comes back gets a new id, since a tombstone may hold the old one.
      for (const { note } of plan.steps.filter(isNew)) plan.ids.set(note.key, tx.newId())
      const pictures = storePictures(tx, input, plan, [...added, ...updated])

      const entries: { page: Page; text?: string }[] = []
      const sources = plan.steps.flatMap((step): Source | [] => {
        const { note, source, status } = step
        const targetId = plan.ids.get(note.key)
        if (!targetId || status === 'tooLong') return source ?? []
        const kind = plan.targets.byId(targetId)?.kind ?? 'pages'
        const isKnown = source?.file === note.fingerprint && !isNew(step)
        const text = isKnown ? '' : textOf(note, plan, kind !== 'pages')
        const page = pages.get(targetId)
        if (isNew(step))
          entries.push({
            page: { ...blankPage(targetId, note.title, note.folder), aliases: note.aliases },
            text,
          })
        else if (added.has(step)) {
          const name = `${note.title.slice(0, LIMITS.nameLength - 20)} (from the file)`
          entries.push({ page: blankPage(tx.newId(), name, page?.folder ?? note.folder), text })
        }
        if (page)
          entries.push({ page: following(page, step, isSameFolder), ...(updated.has(step) && { text }) })
        else if (kind !== 'pages' && updated.has(step))
          tx.update(kind, targetId, (record) => Object.assign(record, { notes: text }))
        return {
          // Part of a folder has other paths than the whole.
          path: isSameFolder || !source || isNew(step) ? note.path : source.path,
          targetId,
          file: note.fingerprint,
          text: isKnown ? source.text : textFingerprint(text),
          ...(note.aliases.length > 0 && { aliases: note.aliases }),
        }
      })
      putPages(tx, entries)
      remember(tx, title, plan, sources, pictures)
      const counts = { added: added.size, updated: updated.size }
      if (tx.changes.length > 0) tx.log({ kind: 'notesImported', title, ...counts })
      return { ...counts, firstId: entries.find(({ text }) => text !== undefined)?.page.id }
    },
  }
