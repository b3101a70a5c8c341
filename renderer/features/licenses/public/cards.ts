import { numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { RecordCards } from '@renderer/ui/recordCards'

export const cards: RecordCards = {
  gear: {
    address: ({ crewId }) => `/crews/${crewId}?tab=Gear`,
    facts: ({ crewId, quantity, lc }) => ({
      Crew: useCampaign().words.name(crewId),
      Quantity: numberText(quantity),
      LC: String(lc),
    }),
  },
}
