import type { Cascade } from '../core/cascade'
import { allPages, putPages } from './stored'

export const noteCascade: Cascade = {
  picturesHeld: (tx) =>
    [...allPages(tx).values()].flatMap(({ pictureIds = [], cutPictureIds = [] }) => [
      ...pictureIds,
      ...cutPictureIds,
    ]),

  settle(tx) {
    if (tx.state.campaign.session <= tx.before.campaign.session) return
    const pages = [...allPages(tx).values()]
    putPages(
      tx,
      pages.flatMap(({ cutPictureIds, ...page }) => (cutPictureIds ? { page } : [])),
    )
  },
}
