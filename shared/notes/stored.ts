// How commands read and write pages.
import type { RecordKey } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, groupBy } from '../core/lists'
import { refuse } from '../core/refusal'
import type { Transaction } from '../core/transaction'
import { picturesIn } from './markdown/pictures'
import { INDEX_IDS, indexIdOf, type Pages, pagesOf } from './pages'
import type { Page, PageIndex } from './schema'
import { linkKeysIn } from './targets'

/** For the `loads` of a command that calls `allPages` or `wholeIndex`. */
export const WHOLE_INDEX = INDEX_IDS.map((id): RecordKey => ['pageIndex', id])

export const wholeIndex = (tx: Transaction): Map<Id, PageIndex> =>
  new Map(INDEX_IDS.flatMap((id) => tx.find('pageIndex', id) ?? []).map((part) => [part.id, part]))

export const allPages = (tx: Transaction): Pages => pagesOf(wholeIndex(tx).values())

export const getPage = (tx: Transaction, id: Id): Page =>
  tx.find('pageIndex', indexIdOf(id))?.pages.find((page) => page.id === id) ??
  refuse('That page is no longer in the campaign.')

export const blankPage = (id: Id, name: string, folder: string = ''): Page => ({
  id,
  name,
  folder,
  visibility: 'secret',
  aliases: [],
  links: '',
})

function rewriteIndex(tx: Transaction, ids: readonly Id[], pages: Pages): void {
  for (const [id, changed] of groupBy(ids, indexIdOf)) {
    const replaced = new Set(changed)
    const before = tx.find('pageIndex', id)?.pages ?? []
    const after = byAge([
      ...before.filter((page) => !replaced.has(page.id)),
      ...[...replaced].flatMap((pageId) => pages.get(pageId) ?? []),
    ])
    const isSame = (page: Page, at: number): boolean =>
      page === before[at] || JSON.stringify(page) === JSON.stringify(before[at])
    if (after.length === 0) tx.remove('pageIndex', id)
    else if (after.length !== before.length || !after.every(isSame)) tx.put('pageIndex', { id, pages: after })
  }
}

function withText(
  tx: Transaction,
  { pictureIds = [], cutPictureIds = [], ...page }: Page,
  text: string,
): Page {
  if (tx.find('pageTexts', page.id)?.text !== text) tx.put('pageTexts', { id: page.id, text })
  const held = new Set([...pictureIds, ...cutPictureIds])
  const shown = new Set(
    picturesIn(text).flatMap(({ id }) => (held.has(id) || tx.find('pictures', id) ? id : [])),
  )
  const cut = [...held].filter((id) => !shown.has(id))
  return {
    ...page,
    links: linkKeysIn(text),
    ...(shown.size > 0 && { pictureIds: [...shown] }),
    ...(cut.length > 0 && { cutPictureIds: cut }),
  }
}

/** Adds or replaces pages, in linear time. A new page needs a `text`, whose pictures must be stored first. */
export function putPages(tx: Transaction, entries: readonly { page: Page; text?: string }[]): void {
  const pages = new Map(
    entries.map(({ page, text }) => [page.id, text === undefined ? page : withText(tx, page, text)]),
  )
  rewriteIndex(tx, [...pages.keys()], pages)
}

/** Links to them stay as they are, and lead to any record that takes over a page's id. */
export function removePages(tx: Transaction, ids: readonly Id[]): void {
  for (const id of ids) tx.remove('pageTexts', id)
  rewriteIndex(tx, ids, new Map())
}
