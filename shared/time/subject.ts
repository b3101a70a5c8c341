import { defineSubject } from '../core/subject'
import { timeCascade } from './cascade'
import { timeEvents } from './events'
import { calendarEventSchema } from './eventSchema'
import { checkTime } from './integrity'
import { timeSentences } from './sentences'
import { upgradeTime } from './upgrade'

export const timeSubject = defineSubject({
  topic: 'Calendar',
  schemas: { calendarEvents: calendarEventSchema },
  events: timeEvents,
  story: ['timePassed', 'eventHappened'],
  sentences: timeSentences,
  cascade: timeCascade,
  check: checkTime,
  upgrade: upgradeTime,
})
