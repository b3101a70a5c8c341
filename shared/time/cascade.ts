import type { Cascade } from '../core/cascade'
import { fitted } from './dates'
import { followBooks } from './passing'

export const timeCascade: Cascade = {
  settle(tx) {
    const { calendar, today } = tx.state.campaign
    if (fitted(calendar, today) !== today)
      tx.updateCampaign((campaign) => (campaign.today = fitted(calendar, today)))
    followBooks(tx)
  },
}
