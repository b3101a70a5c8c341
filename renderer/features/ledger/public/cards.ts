import { useCampaign } from '@renderer/stores/campaign'
import type { RecordCards } from '@renderer/ui/recordCards'

export const cards: RecordCards = {
  debts: {
    address: ({ crewId }) => `/ledger/${crewId}?tab=Debts`,
    facts({ crewId, creditorId, balance }) {
      const { money, name } = useCampaign().words
      return { Balance: money(balance), 'Owed by': name(crewId), 'Owed to': creditorId && name(creditorId) }
    },
  },
}
