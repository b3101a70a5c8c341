import type { State } from '@shared/campaign/state'
import { searchKey } from '@shared/core/text/format'
import { activeCrews } from '@shared/crews/family'
import type { Crew } from '@shared/crews/schema'
import type { Offer, Offers } from '@renderer/ui/actions'
import { bestMatches, type Entry, entryOf } from './ranking'
import { screenButtons } from './screenButtons'

const MOST_RESULTS = 12
const MOST_CREWS = 4

export const FEATURES = Object.values(
  import.meta.glob<Offers>('../*/public/actions.ts', { eager: true, import: 'offers' }),
)

/** Searches the menu's actions and all that the features offer. `shownId` is the record on screen. */
export function paletteSearch(state: State, menu: Offer[], shownId: unknown): (query: string) => Offer[] {
  const records = FEATURES.flatMap((feature) => feature.records?.(state) ?? []).map(entryOf)
  const actions = FEATURES.flatMap((feature) => feature.actions?.(state) ?? []).map(entryOf)
  const buttons = screenButtons().map(entryOf)
  const shown = state.crews.get(String(shownId))
  const crews = [...new Set([...(shown ? [shown] : []), ...activeCrews(state), ...state.crews.values()])]
  const names = new Map(crews.map((crew) => [crew, ` ${searchKey(crew.name)} `]))
  const known = new Map<Crew, Entry[]>()

  function actionsOf(crew: Crew): Entry[] {
    const entries =
      known.get(crew) ??
      FEATURES.flatMap((feature) => feature.crewActions?.(crew, state) ?? []).map((offer) =>
        entryOf({ ...offer, detail: crew.name }),
      )
    known.set(crew, entries)
    return entries
  }

  /** The crews that the query names best, then the one on screen, then the party. */
  function likelyCrews(query: string): Crew[] {
    const words = searchKey(query).split(/\s+/).filter(Boolean)
    const count = (crew: Crew, end: string): number =>
      words.filter((word) => names.get(crew)?.includes(` ${word}${end}`)).length
    const fit = new Map(crews.map((crew) => [crew, count(crew, '') + count(crew, ' ')]))
    return crews.toSorted((a, b) => (fit.get(b) ?? 0) - (fit.get(a) ?? 0)).slice(0, MOST_CREWS)
  }

  return (query) => {
    const declared = [...menu.map(entryOf), ...likelyCrews(query).flatMap(actionsOf), ...actions]
    const labels = new Set(declared.map(({ label }) => label.replace('…', '')))
    const others = buttons.filter(({ label }) => !labels.has(label))
    const typed = FEATURES.flatMap((feature) => feature.typed?.(query.trim()) ?? [])
    return [...typed, ...bestMatches([...declared, ...others, ...records], query, MOST_RESULTS)]
  }
}
