import type { campaignEvents } from '../../model/events/campaign'
import type { Sentences } from './define'

const FIELDS = { name: 'name', notes: 'notes', calendar: 'calendar', currency: 'currency sign' }

export const campaignSentences: Sentences<typeof campaignEvents> = {
  campaignChanged: ({ field }) => `Changed the campaign’s ${FIELDS[field]}.`,
  houseRuleChanged: ({ reset }) => `${reset ? 'Reset' : 'Changed'} a house rule.`,
  sessionStarted: ({ session }) => `Game session ${session} began.`,
  noteWritten: ({ note }) => note,
}
