import { defineSubject } from '../core/subject'
import { oppositionCascade } from './cascade'
import { oppositionEvents } from './events'
import { checkOpposition } from './integrity'
import { oppositionSchemas } from './schema'
import { oppositionSentences } from './sentences'

export const oppositionSubject = defineSubject({
  topic: 'Encounters',
  schemas: oppositionSchemas,
  events: oppositionEvents,
  story: [],
  sentences: oppositionSentences,
  cascade: oppositionCascade,
  check: checkOpposition,
})
