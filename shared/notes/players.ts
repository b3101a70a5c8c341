import type { Id } from '../core/fields'
import { LIMITS } from '../core/limits'
import { byAge, byName, groupBy } from '../core/lists'
import { slugOf } from '../players/disclosure'
import { HELD } from '../players/rules'
import type { View } from '../players/view'
import { embeddedPart, embedsIn, quotedAt } from './markdown/embeds'
import { type Link, linkText } from './markdown/links'
import { type Pages, pagesOf } from './pages'
import type { Page } from './schema'
import { linkKey } from './targets'
import { linkedId, numberPictures, replaceToldLinks, withoutHidden } from './told'

export interface ListedLink {
  words: string
  /** A page of the player app, and a key there. Null for plain words. */
  to: [page: string, key: string] | null
}

/** Its folder and other names are the GM's own. */
export interface ListedPage {
  key: string
  name: string
  /** Markdown. The id of a link or a picture in it is its place in `links` or `pictures`. */
  text: string
  links: ListedLink[]
  pictures: string[]
  /** The game session that it tells of, if it is a recap. */
  recapOf?: number
}

/** The kinds of record that the player app has a page for, and its path. */
const SHOWN_AT = [
  ['crews', 'crews'],
  ['factions', 'factions'],
  ['ships', 'ships'],
  ['jobs', 'jobs'],
  ['npcs', 'people'],
  ['places', 'places'],
  ['goals', 'clocks'],
] as const

interface Shared {
  page: Page
  name: string
  key: string
}

/** Namesakes are numbered among the pages that are shown, so a gap never tells of a secret one. */
function sharedPages(view: View, pages: Pages): Map<Id, Shared> {
  const { pageTexts } = view.state
  const shown = byAge([...pages.values()].filter((page) => page.visibility === 'open')).flatMap((page) => {
    const text = pageTexts.get(page.id)?.text
    const at = view.at({ label: page.name, address: `/notes/${page.id}` })
    return text !== undefined && at.text(text, HELD) !== HELD
      ? { page, name: at.text(page.name) || 'A page' }
      : []
  })
  const keyed = [...groupBy(shown, ({ name }) => slugOf(name))].flatMap(([slug, namesakes]) =>
    namesakes.map((each, index): [Id, Shared] => [
      each.page.id,
      { ...each, key: index === 0 ? slug : `${slug}.${index + 1}` },
    ]),
  )
  return new Map(keyed)
}

/**
 * Puts each embedded text under its link, as a quote, until they come to a page's greatest length. Their own embeds
 * stay links. `convert` gets each piece by itself, so that code left open in one cannot hide another's links from it.
 */
function withEmbeds(
  text: string,
  embedded: (link: Link) => Shared | undefined,
  textOf: (id: Id) => string,
  convert: (piece: string, from?: Page) => string,
): string {
  let [result, at, room] = ['', 0, LIMITS.pageLength as number]
  for (const embed of embedsIn(text)) {
    const page = embedded(embed)?.page
    const part = page && embeddedPart(textOf(page.id), embed.heading)
    if (!part) continue
    const line = text.slice(embed.from, embed.to)
    // Each of its lines is indented as far as the embed is.
    room -= part.length + line.indexOf('!') * part.split('\n').length
    if (room < 0) break
    result += convert(text.slice(at, embed.from))
    const quote = `**${convert(linkText({ ...embed, id: page.id }))}**\n\n${convert(part, page)}`
    result += quotedAt(line, quote, text.slice(embed.to))
    at = embed.to
  }
  return result + convert(text.slice(at))
}

/** Beside the listing and not in it, which holds no id. */
export const PAGE_IDS = new WeakMap<object, Id>()

export const listPages = (view: View): ListedPage[] =>
  view.part('pages', { label: 'Notes', address: '/notes' }, (inner) => {
    const { state } = inner
    const pages = pagesOf(state.pageIndex.values())
    const shared = sharedPages(inner, pages)
    const named = new Map([...shared.values()].map((each) => [linkKey(each.name), each]))

    const sharedAt = (link: Link, folder: string): Shared | undefined =>
      shared.get(linkedId(state, state.pageIndex, link, folder) ?? '')
    const textOf = (id: Id): string => withoutHidden(state.pageTexts.get(id)?.text ?? '')

    function placeOf(link: Link, folder: string): ListedLink['to'] {
      const { id, name } = link
      const page = id ? sharedAt(link, folder) : named.get(linkKey(name))
      if (page) return ['notes', page.key]
      const kind = id && inner.isSeen(id) && SHOWN_AT.find(([collection]) => state[collection].has(id))
      return kind ? [kind[1], inner.key(id)] : null
    }

    return byName([...shared].map(([id, each]) => ({ id, ...each }))).map(({ id, name, key, page }) => {
      const [links, pictureIds]: [ListedLink[], Id[]] = [[], []]
      function numbered(piece: string, { folder }: Page = page): string {
        const linked = replaceToldLinks(piece, (link) => {
          links.push({ words: inner.linked(link, folder), to: placeOf(link, folder) })
          return linkText({ name: '', id: String(links.length - 1) })
        })
        return numberPictures(linked, pictureIds)
      }
      // Only a page that the players can read by itself is shown in another.
      const embedded = (link: Link): Shared | undefined => sharedAt(link, page.folder)
      const text = withEmbeds(textOf(id), embedded, textOf, numbered)
      const pictures = pictureIds.map((each) => state.pictures.get(each)?.image ?? '')
      const recap = state.campaign.recaps?.find(({ pageId }) => pageId === id)
      const listed = { key, name, text, links, pictures, ...(recap && { recapOf: recap.session }) }
      PAGE_IDS.set(listed, id)
      return listed
    })
  })
