import { defineSubject } from '../core/subject'
import { goalCascade } from './cascade'
import { goalEvents } from './events'
import { checkGoals } from './integrity'
import { goalSchema } from './schema'
import { goalSentences } from './sentences'

export const goalSubject = defineSubject({
  topic: 'Goals',
  schemas: { goals: goalSchema },
  events: goalEvents,
  story: ['goalMoved', 'goalFilled', 'goalResolved'],
  sentences: goalSentences,
  cascade: goalCascade,
  check: checkGoals,
})
