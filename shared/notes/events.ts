import { z } from 'zod'
import { name, points, text } from '../core/fields'

// Pages load on demand, so a line keeps the title that its page had then.
const title = name('A page’s title')
const folder = text('A folder')

export const noteEvents = {
  pageCreated: { title },
  pageEdited: { title },
  pageRenamed: { title, formerTitle: title },
  pageMoved: { title, folder },
  pageShared: { title, isShared: z.boolean() },
  pagesDeleted: { title, count: points('A count of pages') },
  notePictureAdded: {},
  folderMoved: { from: folder, folder },
}
