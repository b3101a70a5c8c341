import { defineSubject } from '../core/subject'
import { experienceCascade } from './cascade'
import { experienceEvents } from './events'
import { checkExperience } from './integrity'
import { experienceSchema } from './schema'
import { experienceSentences } from './sentences'

export const experienceSubject = defineSubject({
  topic: 'Encounters',
  schemas: { experience: experienceSchema },
  events: experienceEvents,
  story: ['crewXpAwarded', 'crewBoosted', 'techniqueLearned'],
  sentences: experienceSentences,
  cascade: experienceCascade,
  check: checkExperience,
})
