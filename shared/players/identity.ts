import type { Id } from '../core/fields'
import { byName } from '../core/lists'
import { type Color, colorOf, type Emblem, emblemOf, type HasEmblem } from '../pictures/emblems'
import type { View } from './view'

/** What the players have of anything that they know of. */
export interface Identity {
  key: string
  name: string
  description: string
}

export interface Badge {
  color: Color
  emblem: Emblem
  image: string
}

export const identityOf = (view: View, { id, description }: { id: Id; description: string }): Identity => ({
  key: view.key(id),
  name: view.title(id),
  description: view.text(description),
})

/** Another record that one points to. */
export type Mention = Pick<Identity, 'key' | 'name'>

/** Null for what is Secret, just as for nothing. */
export const mentionOf = (view: View, id: Id | null | undefined): Mention | null =>
  id && view.isSeen(id) ? { key: view.key(id), name: view.title(id) } : null

export const badgeOf = ({ state }: View, record: HasEmblem): Badge => ({
  color: colorOf(record),
  emblem: emblemOf(record),
  image: state.pictures.get(record.pictureId ?? '')?.image ?? '',
})

/** Those that are not Secret, in the order of the names that the players know them by. */
export const seenByName = <Item extends { id: Id }>(view: View, records: Iterable<Item>): Item[] =>
  byName(
    [...records]
      .filter(({ id }) => view.isSeen(id))
      .map((record) => ({ id: record.id, name: view.title(record.id), record })),
  ).map(({ record }) => record)

/** A rough word for what is left of a track. */
export function roughState(left: number, max: number, [whole, hurt, failing]: readonly string[]): string {
  return (left >= max ? whole : left * 2 >= max ? hurt : failing) ?? ''
}
