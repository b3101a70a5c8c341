import { plainLinks } from '@shared/notes/targets'
import { usePages } from '@renderer/stores/pages'

/** Notes with names in place of their links, for a table cell. */
export const noteWords = (notes: string): string =>
  plainLinks(notes, { find: (link) => usePages().targets.find(link) })
