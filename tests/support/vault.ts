import { readVault } from '@shared/formats/vault/read'
import type { OpenedFolder } from '@shared/ipc/folders'
import type { NotesImport } from '@shared/vault/commands/importNotes'

export const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

export type Files = Record<string, string | Uint8Array>

export const folderOf = (files: Files, name = 'Vault'): OpenedFolder => ({
  name,
  files: Object.entries(files).map(([path, contents]) => ({
    path,
    bytes: typeof contents === 'string' ? new TextEncoder().encode(contents) : contents,
  })),
  problems: [],
})

/** What the preview would hand to the import, with pictures as they are. */
export function importOf(
  opened: Parameters<typeof readVault>[0],
  choices: Partial<NotesImport> = {},
): NotesImport {
  const { name, notes, pictures } = readVault(opened)
  return {
    title: name,
    notes,
    pictures: pictures.map(({ bytes, ...picture }) => ({
      ...picture,
      image: `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`,
    })),
    sides: {},
    restores: false,
    ...choices,
  }
}
