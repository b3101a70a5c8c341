import type { LineRules, NameRule } from '../players/rules'
import type { View } from '../players/view'
import type { Calendar, GameDate } from '../time/schema'
import type { Tombstone } from './schema'

export const tombstoneRule: NameRule<Tombstone> = {
  visibility({ hidden, coverName, crewIds = [] }, of) {
    if (hidden || (crewIds.length > 0 && crewIds.every((id) => of(id) !== 'open'))) return 'secret'
    return coverName === undefined ? 'open' : 'known'
  },
  standIn: 'something',
  naming: ({ wasParty }) => (wasParty ? 'proper' : 'plain'),
  address: () => '/journal',
}

export interface ListedCampaign {
  name: string
  currency: string
  calendar: Calendar
  month: number
  today: GameDate
  session: number
}

export function listCampaign({ state, text }: View): ListedCampaign {
  const { name, currency, month, today, session } = state.campaign
  // A festival's name is typed text, which the calendar's own section lists.
  const { festivals, ...calendar } = state.campaign.calendar
  return { name: text(name, 'The campaign'), currency, calendar, month, today, session }
}

export const campaignLines: LineRules = {
  sessionStarted: (event) => event,
  noteWritten: (event, view) => view.note(event) !== '' && event,
}
