import type { Cascade } from '../core/cascade'
import { dropUnusedPictures, picturesOf } from './unused'

export const pictureCascade: Cascade = {
  crewCopied(tx, fromId, toId) {
    const { color, emblem, pictureId } = tx.get('crews', fromId)
    tx.patch('crews', toId, {
      ...(color && { color }),
      ...(emblem && { emblem }),
      ...(pictureId && { pictureId }),
    })
  },

  arriving: { pictures: (tx, picture) => tx.find('pictures', picture.id) ?? picture },

  settle(tx) {
    const users = tx.registry.referrersOf('pictures')
    const released = tx.changes.flatMap(({ collection, before, after }) => {
      if (collection === 'campaign' || !users.includes(collection)) return []
      const kept = picturesOf(tx, collection, after)
      return picturesOf(tx, collection, before).filter((id) => !kept.includes(id))
    })
    dropUnusedPictures(tx, released)
  },
}
