import { ARCHIVED, type ArchivedCollection, COLLECTIONS } from '../campaign/collections'
import { listCampaign } from '../campaign/players'
import type { State, WholeCampaign } from '../campaign/state'
import type { Id } from '../core/fields'
import { listEncounter } from '../encounter/players'
import { listGoals } from '../goals/players'
import { listJobs } from '../jobs/players'
import { listJournal } from '../journal/players'
import { listFunds } from '../money/players'
import { listPages } from '../notes/players'
import { listNpcs } from '../people/players'
import { listPlaces } from '../places/players'
import { listBattle, listShips } from '../ships/players'
import { listFactions, listRegards, listTies } from '../standing/players'
import { listCalendar } from '../time/players'
import { FOR_PLAYERS } from './collections'
import { listCrews } from './crewPages'
import { type Disclosure, disclosureOf, type Shown, withKeys } from './disclosure'
import { listFeed } from './feed'
import type { NameSource } from './holdBack'
import { forgetChanged, type Memory } from './memory'
import { type HeldText, type Needs, type View, viewOf } from './view'
import { namedIn } from './visibility'

/** All that the players can be shown. */
const SECTIONS = {
  campaign: listCampaign,
  crews: listCrews,
  factions: listFactions,
  ties: listTies,
  goals: listGoals,
  regards: listRegards,
  npcs: listNpcs,
  places: listPlaces,
  funds: listFunds,
  jobs: listJobs,
  encounter: listEncounter,
  ships: listShips,
  battle: listBattle,
  feed: listFeed,
  calendar: listCalendar,
  journal: listJournal,
  pages: listPages,
} satisfies Record<string, (view: View) => unknown>

/** Plain JSON, with no id in it. */
export type Listing = { [Name in keyof typeof SECTIONS]: ReturnType<(typeof SECTIONS)[Name]> }
export type PlayerState = Listing & { audience: 'players' }

/** What is left out of an archived collection is simply not listed, so each caller loads only the names and what it shows. */
export type Source = NameSource & Partial<WholeCampaign>

export const PLAYER_ARCHIVES: ArchivedCollection[] = ARCHIVED.filter(
  (name) => FOR_PLAYERS[name] !== 'private',
)

const NONE = new Map<Id, never>()

function readable(source: Source): WholeCampaign {
  const maps = COLLECTIONS.map((name) => [name, (FOR_PLAYERS[name] !== 'private' && source[name]) || NONE])
  return { campaign: source.campaign, ...Object.fromEntries(maps) }
}

const listed = (view: View): Listing =>
  Object.fromEntries(Object.entries(SECTIONS).map(([name, list]) => [name, list(view)])) as Listing

/** Only `state` is for the players. */
export interface Told {
  state: PlayerState
  held: HeldText[]
  disclosure: Disclosure
}

/** Keep one while a campaign is shown: each call then lists only what has changed, and the rest keeps its identity. */
export function playerLister(): (source: Source, needs?: Needs) => Told {
  let last: { disclosure: Disclosure; campaign: State['campaign'] } | undefined
  const memory: Memory = new Map()
  return (source, needs) => {
    const { campaign } = source
    const disclosure = disclosureOf(source, last?.disclosure)
    // Every part may have written an amount or a month.
    if (last?.campaign.currency !== campaign.currency || last.campaign.calendar !== campaign.calendar)
      memory.clear()
    else forgetChanged(memory, last.disclosure, disclosure)
    last = { disclosure, campaign }

    const held = [...disclosure.heldNames]
    const audience = {
      shown: disclosure.shown,
      secretsIn: disclosure.holding.secretsIn,
      seesAll: false,
      ...needs,
    }
    const state = {
      audience: 'players' as const,
      ...listed(viewOf(readable(source), audience, memory, held)),
    }
    return { state, held, disclosure }
  }
}

/** The same sections with nothing left out, for the GM's edition of a document. */
export function gmLister(state: State): {
  shown: ReadonlyMap<Id, Shown>
  list(source: Source, needs?: Needs): Listing
} {
  const named = namedIn(state)
  const all = [...named].map(([id, { record }]): [Id, Shown] => [
    id,
    { visibility: 'open', name: record.name, title: record.name, key: '' },
  ])
  const shown = withKeys(named, new Map(all))
  const audience = { shown, secretsIn: () => [], seesAll: true }
  return {
    shown,
    list: (source, needs) => listed(viewOf(readable(source), { ...audience, ...needs }, new Map(), [])),
  }
}
