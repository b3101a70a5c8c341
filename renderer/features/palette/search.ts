import type { State } from '@shared/campaign/state'
import { groupBy } from '@shared/core/lists'
import { searchKey } from '@shared/core/text/format'
import { dotted } from '@shared/core/text/sheet'
import { activeCrews } from '@shared/crews/family'
import type { Crew } from '@shared/crews/schema'
import { type Offer, type Offers, plainLabel } from '@renderer/ui/actions'
import { bestMatches, type Entry, entryOf, wordsOf } from './ranking'
import { screenButtons, THIS_SCREEN } from './screenButtons'

const MOST_RESULTS = 12
const MOST_CREWS = 4

export const FEATURES = Object.values(
  import.meta.glob<Offers>('../*/public/actions.ts', { eager: true, import: 'offers' }),
)

/** What changes something at once comes last among equal matches, so that "mar" finds Marines before Mark as dead. */
const isDrastic = ({ offer: { needsVerb, at, run, label } }: Entry): boolean =>
  Boolean(needsVerb || (at && run && !label.endsWith('…')))

/** A button's one namesake does the same. Several, such as each job's Haggle, do not. */
function withoutEchoes(found: Offer[]): Offer[] {
  const namesakes = groupBy(found, plainLabel)
  return found.filter((offer) => {
    const [first, second, third] = namesakes.get(plainLabel(offer)) ?? []
    return offer !== second || third || first?.detail !== THIS_SCREEN
  })
}

/** Searches the menu's actions and all that the features offer. `shownId` is the record on screen. */
export function paletteSearch(state: State, menu: Offer[], shownId: string): (query: string) => Offer[] {
  const records = FEATURES.flatMap((feature) => feature.records?.(state) ?? []).map(entryOf)
  const actions = FEATURES.flatMap((feature) => feature.actions?.(state) ?? []).map(entryOf)
  const buttons = screenButtons().map(entryOf)
  const shownActions = FEATURES.flatMap((feature) => feature.shownActions?.(shownId, state) ?? []).map(
    entryOf,
  )
  const shown = state.crews.get(shownId)
  const crews = [...new Set([...(shown ? [shown] : []), ...activeCrews(state), ...state.crews.values()])]
  const names = new Map(crews.map((crew) => [crew, ` ${searchKey(crew.name)} `]))
  const known = new Map<Crew, Entry[]>()

  function actionsOf(crew: Crew): Entry[] {
    const entries =
      known.get(crew) ??
      FEATURES.flatMap((feature) => feature.crewActions?.(crew, state) ?? []).map((offer) =>
        entryOf({ ...offer, detail: dotted(offer.detail, crew.name) }),
      )
    known.set(crew, entries)
    return entries
  }

  /** The crews that the query names best, then the one on screen, then the party. */
  function likelyCrews(query: string): Crew[] {
    const words = wordsOf(query)
    const count = (crew: Crew, end: string): number =>
      words.filter((word) => names.get(crew)?.includes(` ${word}${end}`)).length
    const fit = new Map(crews.map((crew) => [crew, count(crew, '') + count(crew, ' ')]))
    return crews.toSorted((a, b) => (fit.get(b) ?? 0) - (fit.get(a) ?? 0)).slice(0, MOST_CREWS)
  }

  return (query) => {
    const near = [...menu.map(entryOf), ...shownActions]
    const far = [...likelyCrews(query).flatMap(actionsOf), ...actions]
    // On a faction's page, "delete" means that faction and not the party. On a crew's, its own actions lead.
    const [first, last] = shown ? [[...near, ...far], []] : [near, far]
    const taken = new Set(first.map(plainLabel))
    const all = [...first, ...buttons.filter((each) => !taken.has(plainLabel(each))), ...last]
    const typed = FEATURES.flatMap((feature) => feature.typed?.(query.trim()) ?? [])
    const entries = [...all.filter((each) => !isDrastic(each)), ...records, ...all.filter(isDrastic)]
    return [...typed, ...withoutEchoes(bestMatches(entries, query, MOST_RESULTS))]
  }
}
