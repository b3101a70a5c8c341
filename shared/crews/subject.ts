import { defineSubject } from '../core/subject'
import { crewCascade } from './cascade'
import { crewEvents } from './events'
import { checkCrews } from './integrity'
import { personSchema } from './personSchema'
import { crewSchema } from './schema'
import { crewSentences } from './sentences'
import { upgradeCrews } from './upgrade'

export const crewSubject = defineSubject({
  topic: 'Crews',
  schemas: { people: personSchema, crews: crewSchema },
  events: crewEvents,
  story: ['crewCreated', 'memberJoined', 'memberLeft', 'memberMoved', 'memberStateChanged'],
  sentences: crewSentences,
  cascade: crewCascade,
  check: checkCrews,
  upgrade: upgradeCrews,
})
