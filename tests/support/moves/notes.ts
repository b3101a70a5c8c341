import { moveFolder } from '@shared/notes/commands/folders'
import {
  addPagePicture,
  createPage,
  deletePages,
  editPage,
  prepareSession,
  writePage,
} from '@shared/notes/commands/pages'
import { addNotePicture } from '@shared/notes/commands/pictures'
import { linkText } from '@shared/notes/markdown/links'
import { pictureText } from '@shared/notes/markdown/pictures'
import { move, type Picker } from './define'

const page = (pick: Picker) => pick.oneOf(pick.record('pageIndex').pages)
const folder = (pick: Picker) => pick.oneOf(['', 'People', 'People/Fixers', ' São / 龍 '])

const passage = (pick: Picker): string =>
  pick.oneOf([
    () => pick.text(),
    () => `[[${pick.text()}]]`,
    () => linkText(page(pick)),
    () => linkText(pick.record(pick.oneOf(['crews', 'factions', 'people'] as const))),
    () => `%%${pick.text()}%%`,
    () => `> [!secret]\n> ${pick.text()}`,
    () => pictureText(pick.id('pictures'), pick.text()),
  ])()

export const moves = [
  move(createPage, (pick) => ({ name: pick.text(), folder: folder(pick), text: pick.text() })),
  move(prepareSession, (pick) => ({ session: pick.int(1, 3) })),
  move(editPage, (pick) => ({
    pageId: page(pick).id,
    ...pick.oneOf([
      { name: pick.text() },
      { folder: folder(pick) },
      { aliases: [pick.text()] },
      { visibility: pick.oneOf(['secret', 'open', 'open'] as const) },
    ]),
  })),
  move(writePage, (pick) => ({ pageId: page(pick).id, text: `${passage(pick)}\n\n${passage(pick)}` }), 2),
  move(addPagePicture, (pick) => ({ pageId: page(pick).id, image: 'data:image/png;base64,AAAA' })),
  move(addNotePicture, () => ({ image: 'data:image/png;base64,AAAA' })),
  move(deletePages, (pick) => ({ pageIds: [page(pick).id] })),
  move(moveFolder, (pick) => ({ from: page(pick).folder, to: folder(pick) })),
]
