// What the players get of any typed text.
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { LINK, type Link, linkOf, replaceLinks } from './markdown/links'
import { replaceRanges } from './markdown/code'
import { captionParts, picturesIn } from './markdown/pictures'
import { withoutSecrets } from './markdown/secrets'
import type { Page } from './schema'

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

/** What a link reads as when it leads to no record that the players know of. `page` is the page with that id. */
export function unshownWords(
  state: State,
  id: Id,
  page: Page | undefined,
  isHeld: (text: string) => boolean,
): string {
  if (page?.visibility === 'open') return isHeld(page.name) ? 'a page' : page.name
  const isSomeone = [state.people, state.npcs, state.crews, state.factions].some((records) => records.has(id))
  return isSomeone ? 'someone' : 'something'
}

/** A link without an id is only the words that the GM typed. No heading is told, since it is part of its page. */
export const toldWords = (link: Link, nameOf: (id: Id) => string): string =>
  link.label || (link.id ? nameOf(link.id) : link.name || link.heading)

/** Without secret passages, and with words for links and pictures. It may still have to be held back. */
export function toldText(typed: string, nameOf: (id: Id) => string): string {
  if (!/\[|%%|^---/.test(typed)) return typed
  const text = replaceToldLinks(withoutSecrets(typed), (link) => toldWords(link, nameOf))
  return replaceRanges(text, picturesIn(text), ({ caption }) => captionParts(caption).alt)
}
