import { NAMED, type NamedCollection } from '../campaign/collections'
import type { State } from '../campaign/state'
import { UNNAMED, type Words } from '../campaign/words'
import type { Id } from '../core/fields'
import { byAge, searchKey } from '../core/lists'
import { type Link, linkName, linksIn, linkText, replaceLinks, wordLinks } from './markdown/links'
import { type Pages, pathOf } from './pages'

export type TargetKind = Exclude<NamedCollection, 'tombstones'> | 'pages'

/** A page or a record that a link can lead to. */
export interface Target {
  id: Id
  name: string
  kind: TargetKind
  aliases?: string[]
}

export interface Targets {
  byId(id: Id): Target | undefined
  /** `folder` is that of the page which holds the link. */
  find(link: Pick<Link, 'id' | 'name'>, folder?: string): Target | undefined
  all(): Target[]
}

export const RECORD_KINDS = NAMED.filter((name) => name !== 'tombstones')

/** Equal for all the ways to write one name in a link. */
export const linkKey = (name: string): string => searchKey(linkName(name)).replace(/\.md$/, '')

/** Each link of a text once, as a line: its id if it has one, a space, and its name. */
export const linkKeysIn = (text: string): string =>
  [
    ...new Set(linksIn(text).flatMap(({ id, name }) => (id || name ? `${id ?? ''} ${linkKey(name)}\n` : []))),
  ].join('')

/** The links that `linkKeysIn` wrote. */
export const linksOfKeys = (keys: string): Pick<Link, 'id' | 'name'>[] =>
  [...keys.matchAll(/^(\S*) (.*)$/gm)].map(([, id, name = '']) => ({ id: id || null, name }))

export interface Nameable {
  id: Id
  name: string
  aliases?: string[]
  formerNames?: string[]
}

const nameKeys = new WeakMap<Nameable, string[][]>()

/** Its name, its aliases and its former names, which keep a link without an id following renames. */
export function nameKeysOf(record: Nameable): string[][] {
  const { name, aliases = [], formerNames = [] } = record
  const keys = nameKeys.get(record) ?? [[name], aliases, formerNames].map((names) => names.map(linkKey))
  nameKeys.set(record, keys)
  return keys
}

/** Lower ranks win. */
function byNames(records: readonly Nameable[]): Map<string, { id: Id; rank: number }[]> {
  const found = new Map<string, { id: Id; rank: number }[]>()
  for (const record of records)
    for (const [rank, keys] of nameKeysOf(record).entries())
      for (const key of keys) {
        if (!found.has(key)) found.set(key, [])
        found.get(key)?.push({ id: record.id, rank })
      }
  return found
}

/** Names are only indexed once a link without a living id asks for one. */
export function targetsIn(state: State, pages: Pages): Targets {
  let named: ReturnType<typeof byNames> | undefined
  let recordsNamed: ReturnType<typeof byNames> | undefined

  function byId(id: Id): Target | undefined {
    const kind = RECORD_KINDS.find((name) => state[name].has(id))
    const record = kind ? state[kind].get(id) : pages.get(id)
    return record && { id, name: record.name, kind: kind ?? 'pages' }
  }

  /** An exact path comes first, then a page in the same folder, then the shortest path, then a record. */
  function byName(name: string, folder?: string): Target | undefined {
    named ??= byNames(byAge(pages.values()))
    const key = linkKey(name)
    const pathKey = (id: Id): string => linkKey(pathOf(pages.get(id) ?? { folder: '', name: '' }))
    const inFolders = key.includes('/') ? (named.get(key.slice(key.lastIndexOf('/') + 1)) ?? []) : []
    const found = [
      ...(named.get(key) ?? []),
      ...inFolders.filter(({ id }) => `/${pathKey(id)}`.endsWith(`/${key}`)),
    ]
    // No record can outrank a page's title.
    if (!found.some(({ rank }) => rank === 0)) {
      recordsNamed ??= byNames(RECORD_KINDS.flatMap((kind) => byAge<Nameable>(state[kind].values())))
      found.push(...(recordsNamed.get(key) ?? []))
    }
    const distance = (id: Id): number => {
      const page = pages.get(id)
      if (!page) return Number.MAX_SAFE_INTEGER
      return pathKey(id) === key ? 0 : page.folder === folder ? 1 : 1 + page.folder.split('/').length
    }
    const [best] = found.sort((a, b) => a.rank - b.rank || distance(a.id) - distance(b.id))
    return best && byId(best.id)
  }

  return {
    byId,
    find: ({ id, name }, folder) => (id ? byId(id) : undefined) ?? (name ? byName(name, folder) : undefined),
    all: () => [
      ...RECORD_KINDS.flatMap((kind) =>
        [...state[kind].values()].map(({ id, name }) => ({ id, name, kind })),
      ),
      ...[...pages.values()].map(({ id, name, aliases }): Target => ({ id, name, aliases, kind: 'pages' })),
    ],
  }
}

/** Gives each `[[Name]]` the id of what it names. One that names nothing yet, or something deleted, stays as it is. */
export const storeLinks = (text: string, targets: Targets, folder?: string): string =>
  replaceLinks(text, (link) => {
    const target = link.id ? undefined : targets.find(link, folder)
    return target ? linkText({ ...link, ...target }) : null
  })

/** Turns stored links back into `[[Name]]`, with today's names, or with what `nameOf` gives, such as a path. */
export const nameLinks = (
  text: string,
  targets: Targets,
  nameOf: (target: Target) => string = ({ name }) => name,
): string =>
  replaceLinks(text, (link) => {
    const target = link.id ? targets.byId(link.id) : undefined
    return link.id && linkText({ ...link, id: null, name: target ? nameOf(target) : link.name })
  })

/** What a link reads as, for the GM. The id of a block, such as "^a1b2", says nothing. */
export const linkWords = (link: Link, target: { name: string } | undefined): string =>
  link.label ||
  [target?.name ?? link.name, link.heading.replace(/^\^.*/, '')].filter(Boolean).join(' › ') ||
  link.heading

/** Puts words in place of links, for a table cell, a snippet or a sentence. */
export const plainLinks = (text: string, targets: Pick<Targets, 'find'>): string =>
  wordLinks(text, (link) => linkWords(link, targets.find(link)))

/** The same without the list of pages. A page then has the title that it had when the link was made. */
export const wordedLinks = (text: string, words: Pick<Words, 'name'>): string =>
  wordLinks(text, (link) => {
    const name = words.name(link.id)
    return linkWords(link, name === UNNAMED ? undefined : { name })
  })
