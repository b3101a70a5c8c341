import type { SheetKind } from '@shared/formats/sheets/columns'
import type { Id } from '@shared/core/fields'
import { holdsNotes, isNote, isPicture, type Opened } from '@shared/ipc/folders'
import { host } from '@renderer/host'

// Other screens load this file, so it holds nothing but the way to the readers and writers.

/** The roster or ledger on screen, which is where an import most likely belongs. */
export const onScreen: { place?: () => { crewId: Id; kind: SheetKind } } = {}

export const exporters = (): Promise<typeof import('../exporters')> => import('../exporters')

/** Shows the preview of some files, or of cells that were pasted. */
export async function importFiles(source: Opened[] | string): Promise<void> {
  if (typeof source === 'string') return (await import('../preview')).openPreview(source)
  const hasPages = source.some(({ name }) => isNote(name))
  const notes = source.filter((each) => holdsNotes(each) || (hasPages && isPicture(each.name)))
  const others = source.filter((each) => 'bytes' in each).filter((file) => !notes.includes(file))
  if (notes.length > 0) await (await import('../../vault/public/transfer')).importNotes(notes)
  if (others.length > 0) await (await import('../preview')).openPreview(others)
}

export async function chooseFiles(): Promise<void> {
  const files = await host.openFiles()
  if (files.length > 0) await importFiles(files)
}
