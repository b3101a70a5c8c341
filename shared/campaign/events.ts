import { z } from 'zod'
import { note, session } from '../core/fields'
import { DEFAULTS, type RuleName } from './houseRules'

export const campaignEvents = {
  campaignChanged: { field: z.enum(['name', 'notes', 'calendar', 'currency']) },
  houseRuleChanged: { rule: z.enum(Object.keys(DEFAULTS) as RuleName[]), reset: z.boolean() },
  sessionStarted: { session },
  noteWritten: note,
}
