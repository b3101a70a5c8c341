import { h } from 'vue'
import { numberText } from '@shared/core/text/format'
import { conditionOf } from '@shared/crews/condition'
import { rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { sum } from '@shared/core/lists'
import { cashOf } from '@shared/money/funds'
import { useCampaign } from '@renderer/stores/campaign'
import type { RecordCards } from '@renderer/ui/recordCards'
import { homesOf } from '../homes'
import CrewTracks from './CrewTracks.vue'

export const cards: RecordCards = {
  crews: {
    address: ({ id }) => `/crews/${id}`,
    view: ({ record }: { record: Crew }) =>
      h(CrewTracks, { condition: conditionOf(useCampaign().state, record) }),
    facts: (crew, state) => ({
      Fund: crew.keepsBooks && useCampaign().words.money(cashOf(state, crew)),
      Members: numberText(sum(rosterOf(state, crew), ({ count }) => count)),
    }),
  },
  people: {
    address({ id }, state) {
      const home = homesOf(state).get(id)
      return home ? `/crews/${home.id}?person=${id}` : '/crews'
    },
    facts: ({ id, st, dx, iq, ht }, state) => ({
      Crew: homesOf(state).get(id)?.name,
      ST: numberText(st),
      DX: numberText(dx),
      IQ: numberText(iq),
      HT: numberText(ht),
    }),
  },
}
