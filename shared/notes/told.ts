// What the players get of any typed text.
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { groupBy } from '../core/lists'
import { isPicture } from '../ipc/folders'
import { LINK, type Link, linkOf, replaceLinks } from './markdown/links'
import { matchesOutsideCode, replaceRanges } from './markdown/code'
import { captionParts, picturesIn, pictureText, wordedPictures } from './markdown/pictures'
import { withoutSecrets } from './markdown/secrets'
import { pageIn } from './pages'
import type { Page, PageIndex } from './schema'
import { linkKey, nameKeysOf, RECORD_KINDS, targetsIn } from './targets'

const LINKS = new RegExp(LINK.source, 'g')

/** Replaces every link outside code, and inside it those with an id, whose name the GM never typed. */
export function replaceToldLinks(typed: string, replace: (link: Link) => string): string {
  const text = typed.replaceAll('\0', '')
  const stored = [...text.matchAll(LINKS)].flatMap((match) => {
    const link = linkOf(match)
    return link.id ? { from: match.index, to: match.index + match[0].length, link } : []
  })
  // A stored link is set aside first, so that what takes its place is not read as a link again.
  const marked = replaceRanges(text, stored, () => '\0')
  let next = 0
  return replaceLinks(marked.replaceAll('![[', '[['), replace).replace(/!?\0/g, () => {
    const link = stored[next++]?.link
    return link ? replace(link) : ''
  })
}

/** What the words for a link depend on. */
export interface LinkSource {
  state: State
  /** Asked for only when a link may lead to a page. */
  pageIndex(): ReadonlyMap<Id, PageIndex>
  /** What the players call a record that they know of. */
  nameOf(id: Id): string | undefined
  isHeld(text: string): boolean
}

const pagesByKey = new WeakMap<PageIndex, Map<string, { page: Page }[]>>()

function pagesCalled(name: string, index: Iterable<PageIndex>): Page[] {
  const keys = new Set([name, name.slice(name.lastIndexOf('/') + 1)].map(linkKey))
  return [...index].flatMap((part) => {
    const named = (page: Page): { key: string; page: Page }[] =>
      nameKeysOf(page).flatMap((keys) => keys.map((key) => ({ key, page })))
    const byKey = pagesByKey.get(part) ?? groupBy(part.pages.flatMap(named), ({ key }) => key)
    pagesByKey.set(part, byKey)
    return [...keys].flatMap((key) => byKey.get(key) ?? []).map(({ page }) => page)
  })
}

/**
 * Where a link leads for the GM, as far as the players may follow. Deleting a secret must not put a namesake there,
 * only a page made again. `folder` is that of the page which holds the link.
 */
export function linkedId(
  state: State,
  index: ReadonlyMap<Id, PageIndex>,
  link: Link,
  folder?: string,
): Id | undefined {
  const { id, name } = link
  if (id && (pageIn(index, id) || RECORD_KINDS.some((kind) => state[kind].has(id)))) return id
  const tombstone = id ? state.tombstones.get(id) : undefined
  if (tombstone && tombstone.naming !== 'page') return undefined
  // To look a name up can read every record, so it is done only for one that a page has.
  const pages = new Map(pagesCalled(name, index.values()).map((page) => [page.id, page]))
  const found = pages.size > 0 ? targetsIn(state, pages).find(link, folder)?.id : undefined
  return found && found > (tombstone?.deletedAt ?? id ?? '') ? found : undefined
}

function unshownWords(id: Id, link: Link, { state, pageIndex, isHeld }: LinkSource, folder?: string): string {
  if ([state.people, state.npcs, state.crews, state.factions].some((each) => each.has(id))) return 'someone'
  if (state.places.has(id)) return 'somewhere'
  const page = pageIn(pageIndex(), linkedId(state, pageIndex(), link, folder) ?? id)
  if (page?.visibility !== 'open') return 'something'
  const title = withoutSecrets(page.name)
  return title && !isHeld(title) ? title : 'a page'
}

/** No heading is told, since it is part of its page. */
export function toldWords(link: Link, source: LinkSource, folder?: string): string {
  const { id, name, label, heading } = link
  if (label) return label
  if (id) return source.nameOf(id) ?? unshownWords(id, link, source, folder)
  // A link that was typed before its page existed has no id, and leads there all the same.
  const pages = name ? pagesCalled(name, source.pageIndex().values()) : []
  const isSecret = pages.length > 0 && pages.every(({ visibility }) => visibility !== 'open')
  return isSecret ? 'something' : name || heading
}

const FILE_LINKS = /!?\[([^[\]\n]*)\]\((?!<?https?:|picture:)(?:[^()\n]|\([^()\n]*\))*\)/gi

/** Without secret passages, and without the names of the GM's files, which a page holds but does not show. */
export function withoutHidden(typed: string): string {
  const text = withoutSecrets(typed)
  const files = matchesOutsideCode(text, FILE_LINKS).map(({ index, 0: found, 1: words = '' }) => ({
    from: index,
    to: index + found.length,
    words,
  }))
  const unlinked = replaceRanges(text, files, ({ words }) => words)
  return replaceRanges(unlinked, picturesIn(unlinked), ({ id, caption }) => {
    const { alt } = captionParts(caption)
    return pictureText(id, isPicture(alt) ? caption.slice(alt.length) : caption)
  })
}

/** Markdown in which the id of a picture is its place in `pictures`. */
export interface Illustrated {
  text: string
  pictures: string[]
}

/** Numbers the pictures of a text, and adds their ids to `ids`. */
export const numberPictures = (text: string, ids: Id[]): string =>
  replaceRanges(text, picturesIn(text), ({ id, caption }) => pictureText(String(ids.push(id) - 1), caption))

/** With words for links and pictures. It may still have to be held back. */
export function toldText(typed: string, source: LinkSource): string {
  if (!/\[|%%|^---/.test(typed)) return typed
  return wordedPictures(replaceToldLinks(withoutHidden(typed), (link) => toldWords(link, source)))
}
