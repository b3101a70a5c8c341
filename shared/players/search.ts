import { matcher, searchKey } from '../core/text/format'
import { replaceRanges } from '../notes/markdown/code'
import { replaceLinks } from '../notes/markdown/links'
import { picturesIn } from '../notes/markdown/pictures'
import type { ListedPage } from '../notes/players'
import { entriesIn, type PlacedEntry } from './contents'
import type { Listing } from './listing'

/** These fields hold pictures, addresses, column headings and arithmetic, which nobody searches for. */
const UNREAD = new Set(
  'key ownerKey image portrait face color tone emblem status role kind columns boxes thresholds title label note standings'.split(
    ' ',
  ),
)

const MARKS = /\\([^\w\s])|^(?:[ \t>#]|[-+*] (?:\[[ xX]\])?|\[![^\]\n]*\])+|[*`|]|==|~~/gm

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.split('\n')
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([field, inner]) => (UNREAD.has(field) ? [] : textsIn(inner)))
}

/** A page as it reads, without its marks. */
function pageTexts({ name, text, links }: ListedPage): string[] {
  const worded = replaceLinks(text, ({ id }) => links[Number(id)]?.words ?? '')
  const plain = replaceRanges(worded, picturesIn(worded), () => '').replace(MARKS, '$1')
  return [name, ...plain.split('\n')]
}

export interface Found extends PlacedEntry {
  /** Text of the entry that matches, unless its name does. */
  excerpt: string
}

const EXCERPT_LENGTH = 140

function excerptOf(texts: string[], query: string): string {
  const [word = ''] = searchKey(query).trim().split(/\s+/)
  const text = texts.find((each) => searchKey(each).includes(word)) ?? ''
  const start = Math.max(0, searchKey(text).indexOf(word) - EXCERPT_LENGTH / 3)
  const end = start + EXCERPT_LENGTH
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`
}

/** Finds the entries that hold every word of a query, those that are called so first. */
export function searcher(listing: Listing): (query: string) => Found[] {
  const index = entriesIn(listing).map((placed) => {
    const texts = placed.path === 'notes' ? pageTexts(placed.entry as ListedPage) : textsIn(placed.entry)
    return { placed, texts, name: searchKey(placed.entry.name), all: searchKey(texts.join('\n')) }
  })
  return (query) => {
    const matches = matcher(query)
    const found = index.filter(({ all }) => matches(all))
    const inText = found.filter(({ name }) => !matches(name))
    return [
      ...found.filter(({ name }) => matches(name)).map(({ placed }) => ({ ...placed, excerpt: '' })),
      // Worked out only for those that are drawn.
      ...inText.map(({ placed, texts }) => ({
        ...placed,
        get excerpt() {
          return excerptOf(texts, query)
        },
      })),
    ]
  }
}
