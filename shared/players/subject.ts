import { defineSubject } from '../core/subject'
import { upgradeSecrecy } from './upgrade'

export const playerSubject = defineSubject({
  topic: 'Campaign',
  schemas: {},
  events: {},
  sentences: {},
  upgrade: upgradeSecrecy,
})
