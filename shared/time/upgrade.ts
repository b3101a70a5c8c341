import type { Upgrade } from '../core/upgrade'
import { firstDayOf } from './dates'

/** Format 1 had no days, so today is the first of its open month. */
export const upgradeTime: Upgrade = (document) => {
  const campaign = document.campaign as { month: number }
  Object.assign(campaign, { today: firstDayOf(campaign.month), passing: null })
}
