import type { Id } from '../core/fields'
import { groupBy, maxBy, nameKey } from '../core/lists'
import { fileNameOf, pathKey } from '../formats/vault/paths'
import type { NoteDraft } from '../formats/vault/read'
import { pathOf } from '../notes/pages'
import { type Holdings, notesOf } from './holdings'
import type { ImportedFolder, Source } from './schema'

const fileKey = ({ path }: { path: string }): string => pathKey(fileNameOf(path))

/** One of the same name, or else one that has most of these files, as a renamed copy or a part of it does. */
export function earlierImport(
  folders: readonly ImportedFolder[],
  title: string,
  notes: readonly NoteDraft[],
): ImportedFolder | undefined {
  function shareOf({ sources }: ImportedFolder): number {
    const known = new Set(sources.map(fileKey))
    return notes.filter((note) => known.has(fileKey(note))).length / notes.length
  }
  return (
    folders.find((folder) => nameKey(folder.title) === nameKey(title)) ??
    maxBy(
      folders.filter((folder) => shareOf(folder) > 0.5),
      shareOf,
    )
  )
}

export interface Match {
  targetId: Id
  /** Absent for a page or a record that was written here. */
  source?: Source
}

/** Pairs each file with what it was before, by the surest sign first. Nothing is paired twice. */
export function matchNotes(
  { state, pages, imports }: Omit<Holdings, 'pageText'>,
  sources: readonly Source[],
  notes: readonly NoteDraft[],
): Map<NoteDraft, Match> {
  const matches = new Map<NoteDraft, Match>()
  const taken = new Set<Id>()
  function pair(note: NoteDraft, match: Match | undefined): void {
    if (!match || matches.has(note) || taken.has(match.targetId)) return
    matches.set(note, match)
    taken.add(match.targetId)
  }

  /** A sign that two files, or two sources, have in common settles nothing. */
  function pairBy(ofNote: (note: NoteDraft) => string, ofSource: (source: Source) => string): void {
    const free = groupBy(
      sources.filter(({ targetId }) => !taken.has(targetId)),
      ofSource,
    )
    for (const [sign, [note, twin]] of groupBy(
      notes.filter((each) => !matches.has(each)),
      ofNote,
    )) {
      const [source, other] = free.get(sign) ?? []
      if (note && source && !twin && !other) pair(note, { targetId: source.targetId, source })
    }
  }

  const byTarget = new Map(sources.map((source) => [source.targetId, source]))
  for (const note of notes) {
    const { exportedId: targetId } = note
    if (targetId && (pages.has(targetId) || notesOf(state, targetId) !== undefined))
      pair(note, { targetId, source: byTarget.get(targetId) })
  }
  const path = (each: { path: string }): string => each.path
  pairBy(path, path)
  pairBy(fileKey, fileKey)
  // Files that are empty, or fresh from one template, are alike without being the same.
  pairBy(
    (note) => (note.text.length > 100 ? note.fingerprint : ''),
    ({ file }) => file,
  )

  const byPlace = groupBy(pages.values(), (page) => nameKey(pathOf(page)))
  const imported = new Set(
    imports?.folders.flatMap((folder) => folder.sources.map(({ targetId }) => targetId)),
  )
  for (const note of notes) {
    const namesakes = byPlace.get(nameKey(pathOf({ folder: note.folder, name: note.title }))) ?? []
    for (const { id } of namesakes.toSorted(
      (a, b) => Number(imported.has(a.id)) - Number(imported.has(b.id)),
    ))
      pair(note, { targetId: id, source: byTarget.get(id) })
  }
  return matches
}
