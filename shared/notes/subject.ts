import { defineSubject } from '../core/subject'
import { noteCascade } from './cascade'
import { noteEvents } from './events'
import { checkPages } from './integrity'
import { pageIndexSchema, pageTextSchema } from './schema'
import { noteSentences } from './sentences'

export const noteSubject = defineSubject({
  topic: 'Notes',
  schemas: { pageIndex: pageIndexSchema, pageTexts: pageTextSchema },
  events: noteEvents,
  sentences: noteSentences,
  cascade: noteCascade,
  check: checkPages,
})
