import { capitalized } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { RecordCards } from '@renderer/ui/recordCards'

export const cards: RecordCards = {
  jobs: {
    address: ({ id }) => `/jobs/${id}`,
    facts({ status, rewardCents, clientId, crewId }) {
      const { money, name } = useCampaign().words
      return {
        Status: capitalized(status),
        Reward: money(rewardCents),
        Client: clientId && name(clientId),
        Crew: crewId && name(crewId),
      }
    },
  },
}
