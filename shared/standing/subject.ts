import { defineSubject } from '../core/subject'
import { standingCascade } from './cascade'
import { standingEvents } from './events'
import { checkFactions } from './integrity'
import { factionSchema, standingHistorySchema, standingSchema } from './schema'
import { standingSentences } from './sentences'

export const standingSubject = defineSubject({
  topic: 'Standing',
  schemas: { factions: factionSchema, standings: standingSchema, standingHistory: standingHistorySchema },
  events: standingEvents,
  story: ['factionsTied', 'factionLed', 'reputationChanged'],
  sentences: standingSentences,
  cascade: standingCascade,
  check: checkFactions,
})
