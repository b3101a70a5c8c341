import { picturesIn } from '../notes/markdown/pictures'
import { withoutHidden } from '../notes/told'
import { HELD, type LineRules, type NameRule } from '../players/rules'
import type { View } from '../players/view'
import type { Calendar, GameDate } from '../time/schema'
import type { Tombstone } from './schema'

export const tombstoneRule: NameRule<Tombstone> = {
  visibility({ hidden, coverName, naming, crewIds = [] }, of) {
    if (hidden) return 'secret'
    const own = coverName === undefined ? 'open' : 'known'
    const owners = crewIds.map(of)
    if (owners.length === 0 || owners.includes('open')) return own
    // A Known crew's ships, jobs and sub-crews are Known too, but not its members and gear.
    return owners.includes('known') && (naming === 'proper' || naming === 'title') ? 'known' : 'secret'
  },
  standIn: 'something',
  naming: ({ naming = 'plain' }) => naming,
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
  noteWritten(event, view) {
    const told = event.shared ? view.text(event.note, HELD) : HELD
    return told !== HELD && (told !== '' || picturesIn(withoutHidden(event.note)).length > 0) && event
  },
}
