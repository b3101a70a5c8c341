import { defineSubject } from '../core/subject'
import { peopleCascade } from './cascade'
import { peopleEvents } from './events'
import { checkPeople } from './integrity'
import { contactSchema, npcSchema } from './schema'
import { peopleSentences } from './sentences'
import { upgradePeople } from './upgrade'

export const peopleSubject = defineSubject({
  topic: 'Standing',
  schemas: { npcs: npcSchema, contacts: contactSchema },
  events: peopleEvents,
  story: ['contactAdded', 'contactTurned', 'allyBought', 'enemyGained'],
  sentences: peopleSentences,
  cascade: peopleCascade,
  check: checkPeople,
  upgrade: upgradePeople,
})
