import { numberText } from '../core/text/format'
import type { Sentences } from '../core/text/sentences'
import type { noteEvents } from './events'

const toFolder = (folder: string): string => (folder ? `to “${folder}.”` : 'out of all folders.')

export const noteSentences: Sentences<typeof noteEvents> = {
  pageCreated: ({ title }) => `Began the page “${title}.”`,
  pageEdited: ({ title }) => `Edited the page “${title}.”`,
  pageRenamed: ({ title, formerTitle }) => `Renamed the page “${formerTitle}” to “${title}.”`,
  pageMoved: ({ title, folder }) => `Moved the page “${title}” ${toFolder(folder)}`,
  pageShared: ({ title, isShared }) =>
    isShared ? `Shared the page “${title}” with the players.` : `Made the page “${title}” Secret.`,
  pagesDeleted: ({ title, count }) =>
    count === 1 ? `Deleted the page “${title}.”` : `Deleted “${title}” and ${numberText(count - 1)} more.`,
  notePictureAdded: () => 'Added a picture.',
  folderMoved: ({ from, folder }) => `Moved the pages of “${from}” ${toFolder(folder)}`,
}
