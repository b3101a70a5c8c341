import { defineSubject } from '../core/subject'
import { appearanceEvents } from './events'
import { appearanceSentences } from './sentences'

export const appearanceSubject = defineSubject({
  topic: 'Standing',
  schemas: {},
  events: appearanceEvents,
  story: ['styleChosen', 'lookBought', 'gizmoProduced'],
  sentences: appearanceSentences,
})
