import type { Id } from '../core/fields'

/** Oldest first. A page's id is its number, which does not sort as text. */
export const inPageOrder = <Page extends { id: Id }>(pages: Iterable<Page>): Page[] =>
  [...pages].sort((a, b) => Number(a.id) - Number(b.id))
