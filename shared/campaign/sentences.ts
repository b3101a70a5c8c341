import type { Sentences } from '../core/text/sentences'
import { wordedPictures } from '../notes/markdown/pictures'
import { wordedLinks } from '../notes/targets'
import type { campaignEvents } from './events'
import { RULE_TEXT } from './houseRulesText'

const FIELDS = { name: 'name', notes: 'notes', calendar: 'calendar', currency: 'currency sign' }

export const campaignSentences: Sentences<typeof campaignEvents> = {
  campaignChanged: ({ field }) => `Changed the campaign’s ${FIELDS[field]}.`,
  houseRuleChanged: ({ rule, reset }) =>
    `${reset ? 'Reset' : 'Changed'} the house rule “${RULE_TEXT[rule].label}.”`,
  sessionStarted: ({ session }) => `Game session ${session} began.`,
  noteWritten: ({ note }, words) => wordedLinks(wordedPictures(note), words),
}
