// Other screens load this file, so it holds nothing but the way to the reader and the writer.
import type { Opened } from '@shared/ipc/folders'
import { host } from '@renderer/host'
import { withProgress } from '../../backups/public/progress'

export const importNotes = async (opened: readonly Opened[]): Promise<void> =>
  (await import('../preview')).previewNotes(opened)

export async function chooseFolder(): Promise<void> {
  const folder = await withProgress('Opening the folder…', () => host.openFolder())
  if (folder) await importNotes([folder])
}

export const exportNotes = async (): Promise<void> => (await import('../exporting')).exportNotes()
