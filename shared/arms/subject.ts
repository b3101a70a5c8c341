import { defineSubject } from '../core/subject'
import { upgradeArms } from './upgrade'

export const armsSubject = defineSubject({
  topic: 'Crews',
  schemas: {},
  events: {},
  story: [],
  sentences: {},
  upgrade: upgradeArms,
})
