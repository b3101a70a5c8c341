// A link is typed as [[Name#Heading|shown text]], and stored as [[Name^id#Heading|shown text]]. The id leads to a page
// or a record whatever it is called later. The name serves while there is no id, or nothing has that id.
import type { Id } from '../../core/fields'
import { matchesOutsideCode, type Range, replaceRanges } from './code'

export interface Link {
  id: Id | null
  /** Empty in a link to a heading of the same page. */
  name: string
  heading: string
  /** Shown in place of the name. */
  label: string
  /** `\|` in a table. */
  bar: string
}
export type FoundLink = Link & Range

export const LINK =
  /\[\[(?=[^\]\s]|[ \t]+[^\]\s])([^[\]#|^\n]*?)(?:\^([a-z0-9][a-z0-9.-]{0,63}))?(?:#([^[\]|\n]*?))?(?:(\\?\|)([^[\]\n]*))?\]\]/
const UNESCAPED_LINKS = new RegExp(`(?<!\\\\)${LINK.source}`, 'g')

/** Takes a match of `LINK`. */
export const linkOf = ([, name = '', id, heading = '', bar = '|', label = '']: RegExpExecArray): Link => ({
  id: id ?? null,
  name: name.trim(),
  heading,
  label,
  bar,
})

/** `pattern` has the groups of `LINK`. Never one inside code. */
export const linksMatching = (text: string, pattern: RegExp): FoundLink[] =>
  matchesOutsideCode(text, pattern).map((match) => ({
    ...linkOf(match),
    from: match.index,
    to: match.index + match[0].length,
  }))

export const linksIn = (text: string): FoundLink[] =>
  text.includes('[[') ? linksMatching(text, UNESCAPED_LINKS) : []

/** A name without the signs that would end a link, or begin code or a secret passage. */
export const linkName = (name: string): string => name.replace(/(?:[[\]#|^`\\\s]|%%)+/g, ' ').trim()

export function linkText({ id, name, heading, label, bar = '|' }: Partial<Link> & { name: string }): string {
  return `[[${linkName(name)}${id ? `^${id}` : ''}${heading ? `#${heading}` : ''}${label ? bar + label : ''}]]`
}

/** `replace` gives a link's new text, or null to leave it as it is. */
export const replaceLinks = (text: string, replace: (link: Link) => string | null): string =>
  replaceRanges(text, linksIn(text), (link) => replace(link) ?? text.slice(link.from, link.to))

/** Puts words in place of each link, and of the `!` that embeds one. */
export function wordLinks(text: string, wordsOf: (link: Link) => string): string {
  const marked = linksIn(text).map((link) =>
    text[link.from - 1] === '!' ? { ...link, from: link.from - 1 } : link,
  )
  return replaceRanges(text, marked, wordsOf)
}

/** For records that get new ids. */
export const relink = (text: string, newIdOf: (id: Id) => Id): string =>
  replaceLinks(text, (link) => link.id && linkText({ ...link, id: newIdOf(link.id) }))
