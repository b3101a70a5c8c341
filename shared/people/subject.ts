import { defineSubject } from '../core/subject'
import { peopleCascade } from './cascade'
import { peopleEvents } from './events'
import { contactSchema } from './schema'
import { peopleSentences } from './sentences'

export const peopleSubject = defineSubject({
  topic: 'Standing',
  schemas: { contacts: contactSchema },
  events: peopleEvents,
  sentences: peopleSentences,
  cascade: peopleCascade,
})
