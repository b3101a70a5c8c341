import type { Id } from '../core/fields'
import { hashOf } from '../core/hash'

export const COLORS = [
  'red',
  'orange',
  'gold',
  'olive',
  'green',
  'teal',
  'blue',
  'indigo',
  'violet',
  'pink',
  'brown',
  'slate',
] as const
export type Color = (typeof COLORS)[number]

export const EMBLEMS = [
  'anchor',
  'atom',
  'bird',
  'bolt',
  'castle',
  'compass',
  'crown',
  'feather',
  'flame',
  'gem',
  'hexagon',
  'key',
  'leaf',
  'moon',
  'mountain',
  'orbit',
  'shield',
  'star',
  'sun',
  'sword',
  'coins',
  'cross',
  'rocket',
  'skull',
] as const
export type Emblem = (typeof EMBLEMS)[number]

/** The last four say what their bearer is, so only the GM gives them. Changing this redraws every default. */
const NEUTRAL_EMBLEMS = EMBLEMS.slice(0, 20)

/** Any record with `emblemFields`. What the GM has not chosen is absent. */
export interface HasEmblem {
  id: Id
  color?: Color
  emblem?: Emblem
  pictureId?: Id
}

const chooseBy = <Item>(text: string, items: readonly Item[]): Item =>
  items[(hashOf(text) >>> 16) % items.length] as Item

// Defaults follow the id alone, so that a rename keeps them and they tell the players nothing.
export const colorOf = ({ id, color }: HasEmblem): Color => color ?? chooseBy(`${id} color`, COLORS)

export const emblemOf = ({ id, emblem }: HasEmblem): Emblem =>
  emblem ?? chooseBy(`${id} emblem`, NEUTRAL_EMBLEMS)

/** "IV" for "Ines de la Vega". A word counts from its first letter or digit. */
export function initialsOf(name: string): string {
  const firsts = name.split(/\s+/).flatMap((word) => /[\p{L}\p{N}]\p{M}*/u.exec(word)?.[0] ?? [])
  return [firsts[0] ?? '?', ...firsts.slice(1).slice(-1)].join('').toUpperCase()
}
