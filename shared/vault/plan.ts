import type { Id } from '../core/fields'
import { LIMITS } from '../core/limits'
import { withoutExported, withoutOwnKeys } from '../formats/vault/exported'
import { fingerprint } from '../formats/vault/fingerprint'
import type { NoteDraft } from '../formats/vault/read'
import { replaceRanges } from '../notes/markdown/code'
import { linkText, replaceLinks } from '../notes/markdown/links'
import { picturesIn, pictureText } from '../notes/markdown/pictures'
import { linkKey, type Targets, targetsIn } from '../notes/targets'
import { type Holdings, notesOf, storedPictures } from './holdings'
import { earlierImport, type Match, matchNotes } from './matching'
import type { ImportedFolder } from './schema'

export interface Arrivals {
  title: string
  notes: NoteDraft[]
  /** `image` is null for a picture that is stored already, or could not be read. */
  pictures: { key: Id; path: string; fingerprint: string; image: string | null }[]
}

/**
 * `same`: the file has not changed, whatever its page has. `conflict`: both have. `deleted`: its page or record
 * was deleted here. `tooLong`: it has outgrown the notes of the record that it became.
 */
export type Status = 'new' | 'same' | 'updated' | 'conflict' | 'deleted' | 'tooLong'

export interface Step extends Partial<Match> {
  note: NoteDraft
  status: Status
}

export interface Plan {
  earlier: ImportedFolder | undefined
  steps: Step[]
  /** By key, for the files that are something in the campaign already. */
  ids: Map<Id, Id>
  /** By key. A picture that cannot be read stays in the text as its path. */
  picturePaths: Map<Id, string>
  targets: Targets
}

/** A link's name is rewritten when its target is renamed, which is no change to the text. */
export const textFingerprint = (text: string): string =>
  fingerprint(replaceLinks(text, (link) => link.id && linkText({ ...link, name: '' })))

/** A draft's text with ids for its keys. A link that leads to no file is looked up in the campaign. */
export function textOf(note: NoteDraft, { ids, picturePaths, targets }: Plan, isRecord: boolean): string {
  const text = replaceLinks(isRecord ? withoutExported(note.text) : withoutOwnKeys(note.text), (link) => {
    const id = link.id ? (ids.get(link.id) ?? null) : (targets.find(link, note.folder)?.id ?? null)
    return id === link.id ? null : linkText({ ...link, id })
  })
  return text.includes('](picture:')
    ? replaceRanges(text, picturesIn(text), ({ id, caption }) =>
        ids.has(id) || !picturePaths.has(id)
          ? pictureText(ids.get(id) ?? id, caption)
          : `![[${picturePaths.get(id)}]]`,
      )
    : text
}

/** What importing would do with each file. The preview and the import both follow it. */
export function planImport(holdings: Holdings, { title, notes, pictures }: Arrivals): Plan {
  const { state, pages, imports, pageText } = holdings
  const earlier = earlierImport(imports?.folders ?? [], title, notes)
  const matches = matchNotes(holdings, earlier?.sources ?? [], notes)
  const plan: Plan = {
    earlier,
    steps: [],
    ids: new Map(),
    picturePaths: new Map(pictures.map(({ key, path }) => [key, path])),
    targets: targetsIn(state, pages),
  }
  const storedPicture = storedPictures(holdings)
  for (const [{ key }, { targetId }] of matches) if (plan.targets.byId(targetId)) plan.ids.set(key, targetId)
  for (const picture of pictures) {
    const id = storedPicture(picture)
    if (id) plan.ids.set(picture.key, id)
  }

  /** Equal for two texts that read the same and lead to the same places. */
  const meaningOf = (text: string, folder: string): string =>
    replaceLinks(text, (link) =>
      linkText({ ...link, id: null, name: plan.targets.find(link, folder)?.id ?? linkKey(link.name) }),
    )

  function statusOf(note: NoteDraft, { targetId, source }: Match): Status {
    if (!plan.ids.has(note.key)) return 'deleted'
    if (source?.file === note.fingerprint) return 'same'
    const notes = notesOf(state, targetId)
    const [here, arriving] = [notes ?? pageText(targetId), textOf(note, plan, notes !== undefined)]
    if (meaningOf(here, note.folder) === meaningOf(arriving, note.folder)) return 'same'
    if (notes !== undefined && arriving.length + note.links.length * 20 > LIMITS.textLength) return 'tooLong'
    return source?.text === textFingerprint(here) ? 'updated' : 'conflict'
  }

  /** No link leads to the campaign's own notes, so a file of them that was edited arrives as a page. */
  const isCampaignAsItIs = (note: NoteDraft): boolean =>
    note.exportedId === state.campaign.id &&
    meaningOf(state.campaign.notes, note.folder) === meaningOf(textOf(note, plan, true), note.folder)

  plan.steps = notes.map((note): Step => {
    const match = matches.get(note)
    if (isCampaignAsItIs(note)) return { note, status: 'same' }
    return { note, ...match, status: match ? statusOf(note, match) : 'new' }
  })
  return plan
}

/** The pages whose texts `planImport` reads. */
export function textsToRead(holdings: Omit<Holdings, 'pageText'>, { title, notes }: Arrivals): Id[] {
  const earlier = earlierImport(holdings.imports?.folders ?? [], title, notes)
  return [...matchNotes(holdings, earlier?.sources ?? [], notes)].flatMap(([note, { targetId, source }]) =>
    holdings.pages.has(targetId) && source?.file !== note.fingerprint ? targetId : [],
  )
}
