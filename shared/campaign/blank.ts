import type { Id } from '../core/fields'
import type { Calendar } from '../time/schema'
import { COLLECTIONS } from './collections'
import { DEFAULT_RULES } from './defaults'
import { assemble, type WholeCampaign } from './state'

export function blankCampaign(id: Id, name: string, calendar: Calendar): WholeCampaign {
  const campaign = {
    id,
    name,
    notes: '',
    calendar,
    month: 0,
    today: { month: 0, day: 1 },
    passing: null,
    session: 1,
    currency: '$',
    rules: DEFAULT_RULES,
  }
  return assemble({ ...campaign, journalPages: 0 }, COLLECTIONS, () => [])
}
