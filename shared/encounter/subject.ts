import { defineSubject } from '../core/subject'
import { encounterCascade } from './cascade'
import { encounterEvents } from './events'
import { checkEncounters } from './integrity'
import { encounterSchemas } from './schema'
import { encounterSentences } from './sentences'
import { upgradeEncounters } from './upgrade'

export const encounterSubject = defineSubject({
  topic: 'Encounters',
  schemas: encounterSchemas,
  events: encounterEvents,
  story: ['encounterEnded', 'crewStatusChanged'],
  sentences: encounterSentences,
  cascade: encounterCascade,
  check: checkEncounters,
  upgrade: upgradeEncounters,
})
