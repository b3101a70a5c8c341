import { defineSubject } from '../core/subject'
import { timeCascade } from './cascade'
import { upgradeTime } from './upgrade'

export const timeSubject = defineSubject({
  topic: 'Campaign',
  schemas: {},
  events: {},
  sentences: {},
  cascade: timeCascade,
  upgrade: upgradeTime,
})
