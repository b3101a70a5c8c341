import { defineSubject } from '../core/subject'
import { noteCascade } from './cascade'
import { noteEvents } from './events'
import { checkPages } from './integrity'
import { journalLinksSchema, pageIndexSchema, pageTextSchema } from './schema'
import { noteSentences } from './sentences'

export const noteSubject = defineSubject({
  topic: 'Pages',
  schemas: { pageIndex: pageIndexSchema, pageTexts: pageTextSchema, journalLinks: journalLinksSchema },
  events: noteEvents,
  story: [],
  sentences: noteSentences,
  cascade: noteCascade,
  check: checkPages,
})
