import { listText } from '../core/text/format'
import type { Sentences } from '../core/text/sentences'
import type { oppositionEvents } from './events'

export const oppositionSentences: Sentences<typeof oppositionEvents> = {
  crewKept: ({ crewId }, { name }) => `Kept ${name(crewId)} for after the fight.`,
  crewsDismissed: ({ crewIds }, { name }) =>
    `${listText(crewIds.map(name))} left the lists, now that the fight is over.`,
  crewTemplateSaved: ({ templateId }, { name }) => `Saved the crew template ${name(templateId)}.`,
  crewTemplateDeleted: ({ templateId }, { name }) => `Deleted the crew template ${name(templateId)}.`,
  encounterPrepared: ({ preparedId }, { name }) => `Prepared the encounter ${name(preparedId)}.`,
  preparedEncounterDeleted: ({ preparedId }, { name }) =>
    `Deleted the prepared encounter ${name(preparedId)}.`,
}
