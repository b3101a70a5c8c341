import { defineSubject } from '../core/subject'
import { placeCascade } from './cascade'
import { placeEvents } from './events'
import { checkPlaces } from './integrity'
import { placeSchemas } from './schema'
import { placeSentences } from './sentences'

export const placeSubject = defineSubject({
  topic: 'Places',
  schemas: placeSchemas,
  events: placeEvents,
  story: ['placeChangedHands', 'journeyBegan', 'journeyEnded'],
  sentences: placeSentences,
  cascade: placeCascade,
  check: checkPlaces,
})
