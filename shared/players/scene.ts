import type { Id } from '../core/fields'
import { PAGE_IDS } from '../notes/players'
import { idAfterMerges } from '../people/npcs'
import { CONTENTS, type ContentsPath } from './contents'
import type { PlayerState, Source, Told } from './listing'
import { WEB_KEY } from './reading'

/** What the GM has asked the player window to show. */
export type Choice = { path: ContentsPath | 'journal' | 'fight' | 'web'; id?: Id } | { pictureId: Id }

/** Where in a `PlayerState` something is, and what the GM's window calls it. */
export interface Spot {
  label: string
  /** In the player app. Empty for the title card, and for a picture. */
  address: string
  /** The keys that lead to a picture. */
  picture: string[] | null
}

/** All that the player window holds. */
export type Scene = Omit<Spot, 'label'> & { state: PlayerState }

export const TITLE_CARD: Spot = { label: 'Title card', address: '', picture: null }

const at = (label: string, ...parts: string[]): Spot => ({
  label,
  address: `/${parts.map(encodeURIComponent).join('/')}`,
  picture: null,
})

const searched = new WeakMap<object, { image: string; keys: string[] | null }>()

function keysTo(image: string, value: unknown): string[] | null {
  if (typeof value !== 'object' || value === null) return value === image ? [] : null
  const known = searched.get(value)
  if (known?.image === image) return known.keys
  let keys: string[] | null = null
  for (const [key, inner] of Object.entries(value)) {
    const rest = keysTo(image, inner)
    if (!rest) continue
    keys = [key, ...rest]
    break
  }
  if (Array.isArray(value)) searched.set(value, { image, keys })
  return keys
}

/** Null unless the players may see it. Only their own state is searched, so a choice can reveal nothing. */
export function spotOf(choice: Choice, { state, disclosure }: Told, source: Source): Spot | null {
  if ('pictureId' in choice) {
    const image = source.pictures?.get(choice.pictureId)?.image
    const picture = image && keysTo(image, state)
    return picture ? { label: 'A picture', address: '', picture } : null
  }
  const { path } = choice
  if (path === 'journal') return at('Journal', path)
  if (path === 'calendar') return at('Calendar', path)
  if (path === 'fight') return (state.encounter ?? state.battle) && at('The fight', path)
  if (path === 'web') return state.factions.length > 0 ? at('The faction web', 'factions', WEB_KEY) : null
  const entries = CONTENTS[path].entries(state)
  if (!choice.id) return entries.length > 0 ? at(CONTENTS[path].label, path) : null
  const key = disclosure.shown.get(idAfterMerges(source, choice.id))?.key
  const entry = entries.find((each) => each.key === key || PAGE_IDS.get(each) === choice.id)
  return entry ? at(entry.name, path, entry.key) : null
}
