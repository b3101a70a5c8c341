import type { ArchivedCollection } from '@shared/campaign/collections'
import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { disclosureOf, type Shown } from '@shared/players/disclosure'
import { gmLister, type Listing, playerLister } from '@shared/players/listing'
import { readArchive } from '@renderer/stores/archive'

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
  list(archives: Archives, only: ReadonlySet<Id>): Promise<Listing>
}

export function editionFor(state: State, reader: Reader): Edition {
  const gm = reader === 'gm' ? gmLister(state) : null
  return {
    reader,
    state,
    shown: gm?.shown ?? disclosureOf(state).shown,
    campaignName: () => playerLister()(state, new Set()).state.campaign.name,
    async list(archives, only) {
      const loading = Object.entries(archives).map(async ([name, ids]) => [
        name,
        await readArchive(name as ArchivedCollection, ids),
      ])
      const source = { ...state, ...Object.fromEntries(await Promise.all(loading)) }
      return gm ? gm.list(source, only) : playerLister()(source, only).state
    },
  }
}
