import { defineSubject } from '../core/subject'
import { vaultEvents } from './events'
import { noteImportsSchema } from './schema'
import { vaultSentences } from './sentences'

export const vaultSubject = defineSubject({
  topic: 'Pages',
  schemas: { noteImports: noteImportsSchema },
  events: vaultEvents,
  story: [],
  sentences: vaultSentences,
})
