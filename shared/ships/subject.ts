import { defineSubject } from '../core/subject'
import { shipCascade } from './cascade'
import { shipEvents } from './events'
import { checkShips } from './integrity'
import { shipSchemas } from './schema'
import { shipSentences } from './sentences'
import { upgradeShips } from './upgrade'

export const shipSubject = defineSubject({
  topic: 'Ships',
  schemas: shipSchemas,
  events: shipEvents,
  story: ['shipCaptainNamed', 'boardingEnded', 'shipSurrendered', 'battleEnded'],
  sentences: shipSentences,
  cascade: shipCascade,
  check: checkShips,
  upgrade: upgradeShips,
})
