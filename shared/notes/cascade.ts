import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import type { Transaction } from '../core/transaction'
import { dropUnusedPictures } from '../pictures/unused'
import { keepLoose } from './commands/pictures'
import { picturesInNotes, picturesInRecords } from './recordPictures'
import { allPages, putPages } from './stored'

const cutFromNotes = (tx: Transaction): Id[] =>
  tx.changes.flatMap(({ before, after }) =>
    picturesInNotes(before).filter((id) => !picturesInNotes(after).includes(id)),
  )

function dropCutPictures(tx: Transaction): void {
  const pages = [...allPages(tx).values()]
  putPages(
    tx,
    pages.flatMap(({ cutPictureIds, ...page }) => (cutPictureIds ? { page } : [])),
  )
  const { loosePictureIds = [] } = tx.state.campaign
  tx.updateCampaign((campaign) => delete campaign.loosePictureIds)
  dropUnusedPictures(tx, loosePictureIds)
}

export const noteCascade: Cascade = {
  picturesHeld: (tx, among) => [
    ...among.filter((id) => tx.find('journalLinks', id)),
    ...[...allPages(tx).values()].flatMap(({ pictureIds = [], cutPictureIds = [] }) => [
      ...pictureIds,
      ...cutPictureIds,
    ]),
    ...picturesInRecords(tx.state),
    ...(tx.state.campaign.loosePictureIds ?? []),
  ],

  settle(tx) {
    keepLoose(tx, cutFromNotes(tx))
    if (tx.state.campaign.session > tx.before.campaign.session) dropCutPictures(tx)
  },
}
