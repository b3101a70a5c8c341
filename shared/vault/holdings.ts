import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import type { Pages } from '../notes/pages'
import { picturesInRecords } from '../notes/recordPictures'
import { RECORD_KINDS } from '../notes/targets'
import type { NoteImports } from './schema'

/** What a campaign has that an import must take into account. */
export interface Holdings {
  state: State
  pages: Pages
  imports: NoteImports | undefined
  pageText(id: Id): string
}

/** A record's notes, if it is of a kind that has them. */
export function notesOf(state: State, id: Id): string | undefined {
  const record = RECORD_KINDS.map((kind) => state[kind].get(id)).find(Boolean)
  return record && 'notes' in record ? record.notes : undefined
}

/** Gives the stored picture that a file was made into, or that it was exported from. */
export function storedPictures({
  state,
  pages,
  imports,
}: Omit<Holdings, 'pageText'>): (file: { path: string; fingerprint: string }) => Id | undefined {
  const held = new Set([...pages.values()].flatMap(({ pictureIds = [] }) => pictureIds))
  for (const id of picturesInRecords(state)) held.add(id)
  const byFile = new Map(imports?.pictures.map(({ file, pictureId }) => [file, pictureId]))
  return ({ path, fingerprint }) =>
    [/crewbook-([^/]+)\.\w+$/.exec(path)?.[1], byFile.get(fingerprint)].find((id) => id && held.has(id))
}
