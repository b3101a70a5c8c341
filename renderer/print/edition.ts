import type { ArchivedCollection } from '@shared/campaign/collections'
import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import type { Page } from '@shared/notes/schema'
import { asTold, disclosureOf, type Shown } from '@shared/players/disclosure'
import { gmLister, type Listing, playerLister, type Source } from '@shared/players/listing'
import { readArchive } from '@renderer/stores/archive'
import { usePages } from '@renderer/stores/pages'

export const EDITION_LABELS = { player: 'Player edition', gm: 'GM edition' }
export type Reader = keyof typeof EDITION_LABELS

export type Archives = Partial<Record<ArchivedCollection, Id[]>>

/** A document is given only the listing. A player edition's is `PlayerState`, so no layout can let a secret slip. */
export interface Edition {
  reader: Reader
  /** For choosing what to print. */
  state: State
  shown: ReadonlyMap<Id, Shown>
  /** As the players may read it, for a sheet that is handed to them whichever edition is chosen. */
  campaignName(): string
  /** A page's title, for a file's name and the foot of its handout. */
  titleOf(page: Page): string
  list(archives: Archives, only: ReadonlySet<Id>, more?: Partial<Source>): Promise<Listing>
}

/** The list of pages must have loaded. */
export function editionFor(state: State, reader: Reader): Edition {
  const names = { ...state, pageIndex: usePages().wholeIndex() }
  const gm = reader === 'gm' ? gmLister(state) : null
  const disclosure = gm ? null : disclosureOf(names)
  const forPlayers = playerLister()
  return {
    reader,
    state,
    campaignName: () => forPlayers(names, { only: new Set(), skipsForecasts: true }).state.campaign.name,
    shown: gm?.shown ?? disclosure?.shown ?? new Map(),
    titleOf({ id, name }) {
      if (!disclosure) return name
      const told = asTold(name, state, disclosure)
      return told && disclosure.holding.secretsIn(told).every((each) => each === id) ? told : 'A page'
    },
    async list(archives, only, more) {
      const loading = Object.entries(archives).map(async ([name, ids]) => [
        name,
        await readArchive(name as ArchivedCollection, ids),
      ])
      const source = { ...names, ...more, ...Object.fromEntries(await Promise.all(loading)) }
      const needs = { only, skipsForecasts: true }
      return gm ? gm.list(source, needs) : forPlayers(source, needs).state
    },
  }
}
