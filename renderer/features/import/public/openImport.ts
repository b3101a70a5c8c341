import type { SheetKind } from '@shared/formats/sheets/columns'
import type { Id } from '@shared/core/fields'
import { host, type OpenedFile } from '@renderer/host'

// Other screens load this file, so it holds nothing but the way to the readers and writers.

/** The roster or ledger on screen, which is where an import most likely belongs. */
export const onScreen: { place?: () => { crewId: Id; kind: SheetKind } } = {}

export const exporters = (): Promise<typeof import('../exporters')> => import('../exporters')

/** Shows the preview of some files, or of cells that were pasted. */
export const importFiles = async (source: OpenedFile[] | string): Promise<void> =>
  (await import('../preview')).openPreview(source)

export async function chooseFiles(): Promise<void> {
  const files = await host.openFiles()
  if (files.length > 0) await importFiles(files)
}
