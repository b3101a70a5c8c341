import { COLLECTION_FACTS } from '@shared/campaign/collections'
import { capitalized } from '@shared/core/text/format'
import type { Target } from '@shared/notes/targets'
import { FOR_PLAYERS } from '@shared/players/collections'
import type { NamedRecord } from '@shared/players/visibility'
import { useCampaign } from '@renderer/stores/campaign'
import type { RecordCard, RecordCards } from '@renderer/ui/recordCards'

const FEATURES = import.meta.glob<RecordCards>('../*/public/cards.ts', { eager: true, import: 'cards' })

/** A kind of record that no feature has a card for leads to where the GM edits it. */
export function cardOf({
  id,
  kind,
}: Target): (RecordCard<NamedRecord> & { record: NamedRecord }) | undefined {
  if (kind === 'pages') return undefined
  const record = useCampaign().state[kind].get(id)
  const { address } = FOR_PLAYERS[kind]
  const card = Object.values(FEATURES).find((cards) => cards[kind])?.[kind] ?? { address }
  return record && { ...(card as unknown as RecordCard<NamedRecord>), record }
}

export function addressOf(target: Target): string {
  const card = cardOf(target)
  return card?.address(card.record, useCampaign().state) ?? `/notes/${target.id}`
}

export const kindText = ({ kind }: Target): string =>
  kind === 'pages' ? 'Page' : capitalized(COLLECTION_FACTS[kind].noun)
