import type { ArchivedCollection } from '@shared/campaign/collections'
import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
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
  /** Typed text that names a file or stands at the foot of a page, or `standIn` if it is held back. */
  words(typed: string, standIn: string): string
  list(archives: Archives, only: ReadonlySet<Id>, more?: Partial<Source>): Promise<Listing>
}

export function editionFor(state: State, reader: Reader): Edition {
  const gm = reader === 'gm' ? gmLister(state) : null
  const disclosure = gm ? null : disclosureOf(state)
  const forPlayers = playerLister()
  return {
    reader,
    state,
    campaignName: () => forPlayers(state, new Set()).state.campaign.name,
    shown: gm?.shown ?? disclosure?.shown ?? new Map(),
    words(typed, standIn) {
      if (!disclosure) return typed
      const told = asTold(typed, state, () => usePages().index ?? new Map(), disclosure)
      return told && disclosure.holding.secretsIn(told).length === 0 ? told : standIn
    },
    async list(archives, only, more) {
      const loading = Object.entries(archives).map(async ([name, ids]) => [
        name,
        await readArchive(name as ArchivedCollection, ids),
      ])
      // What a link reads as depends on whether its page is shared.
      const pageIndex = gm ? undefined : await usePages().loadedIndex()
      const source = { ...state, pageIndex, ...more, ...Object.fromEntries(await Promise.all(loading)) }
      return gm ? gm.list(source, only) : forPlayers(source, only).state
    },
  }
}
