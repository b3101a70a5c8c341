import type { Id } from '@shared/core/fields'
import type { ArchivedCollection } from '@shared/campaign/collections'
import type { Records, State } from '@shared/campaign/state'
import { redact } from '@shared/players/redaction'
import { type Words, wordsFor } from '@shared/campaign/words'
import { readArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { dotted } from './sheet'

export const EDITION_LABELS = { player: 'Player edition', gm: 'GM edition' }
export type Reader = keyof typeof EDITION_LABELS

/** All that a document may know. A player edition never holds a secret, so no layout can let one slip. */
export interface Edition {
  state: State
  words: Words
  /** The campaign, its month and the edition, to head each sheet. */
  imprint: string
  read<Name extends ArchivedCollection>(collection: Name, ids: Id[]): Promise<ReadonlyMap<Id, Records[Name]>>
}

export function editionFor(reader: Reader): Edition {
  const campaign = useCampaign()
  const redaction = reader === 'player' ? redact(campaign.state) : null
  const state = redaction?.state ?? campaign.state
  const words = wordsFor(state)
  return {
    state,
    words,
    imprint: dotted(state.campaign.name, words.month(state.campaign.month), EDITION_LABELS[reader]),
    async read(collection, ids) {
      const records = await readArchive(collection, ids)
      return redaction?.records(collection, records) ?? records
    },
  }
}
