import { capitalized, listText } from '@shared/core/text/format'
import { agreedCents, clientOf, crewsOn, isNoDeal } from '@shared/jobs/jobs'
import { useCampaign } from '@renderer/stores/campaign'
import type { RecordCards } from '@renderer/ui/recordCards'

export const cards: RecordCards = {
  jobs: {
    address: ({ id }) => `/jobs/${id}`,
    facts(job) {
      const clientId = clientOf(job)
      const { money, name } = useCampaign().words
      return {
        Status: capitalized(job.status),
        Reward: isNoDeal(job) ? 'No deal' : money(agreedCents(job)),
        Client: clientId && name(clientId),
        Crew: listText(crewsOn(job).map(name)),
      }
    },
  },
}
