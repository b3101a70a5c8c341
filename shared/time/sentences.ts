import { countText } from '../core/text/format'
import type { Sentences } from '../core/text/sentences'
import type { timeEvents } from './events'
import { restText } from './text'

export const timeSentences: Sentences<typeof timeEvents> = {
  timePassed: ({ days, to }, { date }) => `${countText(days, 'day')} passed, to ${date(to)}.`,
  crewRested: ({ days, ...rest }, { name }) =>
    `${name(rest.crewId)} rested for ${countText(days, 'day')}: ${restText(rest)}.`,
  eventAdded: ({ eventId }, { name }) => `Added the event “${name(eventId)}”.`,
  eventChanged: ({ eventId }, { name }) => `Edited the event “${name(eventId)}”.`,
  eventDeleted: ({ eventId }, { name }) => `Deleted the event “${name(eventId)}”.`,
  eventHappened: ({ eventId }, { name }) => `The day came for “${name(eventId)}”.`,
}
