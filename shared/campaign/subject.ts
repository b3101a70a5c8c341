import { defineSubject } from '../core/subject'
import { campaignEvents } from './events'
import { tombstoneSchema } from './schema'
import { campaignSentences } from './sentences'

export const campaignSubject = defineSubject({
  topic: 'Campaign',
  schemas: { tombstones: tombstoneSchema },
  events: campaignEvents,
  story: ['sessionStarted', 'noteWritten'],
  sentences: campaignSentences,
})
