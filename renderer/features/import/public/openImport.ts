import type { SheetKind } from '@shared/formats/sheets/columns'
import type { Id } from '@shared/model/fields'
import { host, type OpenedFile } from '@renderer/host'

// Other screens load this file, so it holds nothing but the way to the readers and writers.

/** Where the GM asked for the import. */
export interface Place {
  crewId?: Id
  kind?: SheetKind
}

export const exporters = (): Promise<typeof import('../exporters')> => import('../exporters')

/** Shows the preview of some files, or of cells that were pasted. */
export const importFiles = async (source: OpenedFile[] | string, place: Place = {}): Promise<void> =>
  (await import('../preview')).openPreview(source, place)

export async function chooseFiles(place?: Place): Promise<void> {
  const files = await host.openFiles()
  if (files.length > 0) await importFiles(files, place)
}
