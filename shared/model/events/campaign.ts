import { z } from 'zod'
import { note, session, shortText } from '../fields'

export const campaignEvents = {
  campaignChanged: { field: z.enum(['name', 'notes', 'calendar', 'currency']) },
  houseRuleChanged: { rule: shortText('A rule'), reset: z.boolean() },
  sessionStarted: { session },
  noteWritten: note,
}
