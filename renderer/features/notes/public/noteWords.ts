import { wordedPictures } from '@shared/notes/markdown/pictures'
import { plainLinks } from '@shared/notes/targets'
import { usePages } from '@renderer/stores/pages'

/** Notes with words in place of their links and pictures, for a table cell. */
export const noteWords = (notes: string): string =>
  plainLinks(wordedPictures(notes), { find: (link) => usePages().targets.find(link) })
