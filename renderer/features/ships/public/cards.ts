import { numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { RecordCards } from '@renderer/ui/recordCards'
import { shipPath } from '../shipActions'

export const cards: RecordCards = {
  ships: {
    address: ({ id }) => shipPath(id),
    facts: ({ hull, maxHull, crewId }) => ({
      Hull: `${numberText(hull)} / ${numberText(maxHull)}`,
      Crew: crewId && useCampaign().words.name(crewId),
    }),
  },
}
