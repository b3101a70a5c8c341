import { z } from 'zod'
import { DEFAULTS, type RuleName } from '../../rules/houseRules'
import { note, session } from '../fields'

export const campaignEvents = {
  campaignChanged: { field: z.enum(['name', 'notes', 'calendar', 'currency']) },
  houseRuleChanged: { rule: z.enum(Object.keys(DEFAULTS) as RuleName[]), reset: z.boolean() },
  sessionStarted: { session },
  noteWritten: note,
}
