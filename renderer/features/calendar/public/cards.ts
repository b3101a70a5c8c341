import { fitted } from '@shared/time/dates'
import { repeatText } from '@shared/time/text'
import { useCampaign } from '@renderer/stores/campaign'
import type { RecordCards } from '@renderer/ui/recordCards'

export const cards: RecordCards = {
  calendarEvents: {
    address: ({ id }) => `/calendar/${id}`,
    facts({ date, repeat }) {
      const { state, words } = useCampaign()
      return { Date: words.date(fitted(state.campaign.calendar, date)), Happens: repeatText(repeat) }
    },
  },
}
