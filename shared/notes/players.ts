import type { Id } from '../core/fields'
import { byAge, byName, groupBy } from '../core/lists'
import { slugOf } from '../players/disclosure'
import type { View } from '../players/view'
import { replaceRanges } from './markdown/code'
import { linkText } from './markdown/links'
import { picturesIn, pictureText } from './markdown/pictures'
import { pagesOf } from './pages'
import type { Page } from './schema'
import { linkKey } from './targets'
import { replaceToldLinks, withoutHidden } from './told'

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
function sharedPages(view: View): Map<Id, Shared> {
  const { pageIndex, pageTexts } = view.state
  const shown = byAge(
    [...pagesOf(pageIndex.values()).values()].filter((page) => page.visibility === 'open'),
  ).flatMap((page) => {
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
const HELD = '\0'

/** Beside the listing and not in it, which holds no id. */
export const PAGE_IDS = new WeakMap<object, Id>()

export const listPages = (view: View): ListedPage[] =>
  view.part('pages', { label: 'Notes', address: '/notes' }, (inner) => {
    const { state } = inner
    const shared = sharedPages(inner)
    const named = new Map([...shared.values()].map((each) => [linkKey(each.name), each]))

    function placeOf(id: Id | null, name: string): ListedLink['to'] {
      const page = id ? shared.get(id) : named.get(linkKey(name))
      if (page) return ['notes', page.key]
      const kind = id && inner.isSeen(id) && SHOWN_AT.find(([collection]) => state[collection].has(id))
      return kind ? [kind[1], inner.key(id)] : null
    }

    return byName([...shared].map(([id, each]) => ({ id, ...each }))).map(({ id, name, key }) => {
      const [links, pictures]: [ListedLink[], string[]] = [[], []]
      const linked = replaceToldLinks(withoutHidden(state.pageTexts.get(id)?.text ?? ''), (link) => {
        links.push({ words: inner.linked(link), to: placeOf(link.id, link.name) })
        return linkText({ name: '', id: String(links.length - 1) })
      })
      const text = replaceRanges(linked, picturesIn(linked), (picture) => {
        pictures.push(state.pictures.get(picture.id)?.image ?? '')
        return pictureText(String(pictures.length - 1), picture.caption)
      })
      const recap = state.campaign.recaps?.find(({ pageId }) => pageId === id)
      const listed = { key, name, text, links, pictures, ...(recap && { recapOf: recap.session }) }
      PAGE_IDS.set(listed, id)
      return listed
    })
  })
