import { defineSubject } from '../core/subject'
import { importEvents } from './events'
import { importSentences } from './sentences'

export const importSubject = defineSubject({
  topic: 'Imports',
  schemas: {},
  events: importEvents,
  story: [],
  sentences: importSentences,
})
