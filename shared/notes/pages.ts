import type { Id } from '../core/fields'
import type { Page, PageIndex } from './schema'

/**
 * The list of pages is stored in this many records. IndexedDB charges by the record, so all of them load in a few
 * milliseconds, and a change to one page rewrites only a small part. Changing it needs a migration.
 */
export const INDEX_IDS: readonly Id[] = Array.from({ length: 32 }, (_, index) => String(index))

/** The part of the index that lists a page. */
export function indexIdOf(pageId: Id): Id {
  let hash = 0
  for (const letter of pageId) hash = (hash * 37 + letter.charCodeAt(0)) % 1_000_003
  return String(hash % INDEX_IDS.length)
}

export const pageIn = (index: ReadonlyMap<Id, PageIndex>, id: Id): Page | undefined =>
  index.get(indexIdOf(id))?.pages.find((page) => page.id === id)

export type Pages = ReadonlyMap<Id, Page>

export function pagesOf(index: Iterable<PageIndex>): Pages {
  const pages = new Map<Id, Page>()
  for (const part of index) for (const page of part.pages) pages.set(page.id, page)
  return pages
}

/** "People/Fixers" for " People / Fixers/". */
export const folderPath = (typed: string): string =>
  typed
    .split('/')
    .map((part) => part.trim())
    .filter(Boolean)
    .join('/')

export const pathOf = ({ folder, name }: Pick<Page, 'folder' | 'name'>): string =>
  folder ? `${folder}/${name}` : name

/** True for the folder's own pages, and for those of the folders in it. */
export const isInFolder = (page: Page, folder: string): boolean => `${page.folder}/`.startsWith(`${folder}/`)

export const prepPageOf = (pages: Pages, session: number): Page | undefined =>
  [...pages.values()].find((page) => page.session === session)
