import type { LiveCollection } from '../../campaign/collections'
import type { Records } from '../../campaign/state'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import type { Color, Emblem, HasEmblem } from '../emblems'

/** The collections whose schema has `emblemFields`. */
export type EmblemCollection = {
  [Name in LiveCollection]: 'emblem' extends keyof Records[Name] ? Name : never
}[LiveCollection]

export interface EmblemChoice {
  color?: Color
  emblem?: Emblem
  /** Null removes the picture, and so does choosing an emblem. */
  image?: string | null
}

export const setEmblem: Command<{ collection: EmblemCollection; id: Id } & EmblemChoice> = {
  run(tx, { collection, id, color, emblem, image }) {
    const picture = image ? tx.put('pictures', { id: tx.newId(), image }) : null
    tx.update(collection, id, (record: HasEmblem) => {
      if (color) record.color = color
      if (emblem) record.emblem = emblem
      if (picture) record.pictureId = picture.id
      else if (emblem || image === null) delete record.pictureId
    })
  },
}
