import { id } from '../core/fields'

export const oppositionEvents = {
  crewKept: { crewId: id },
  crewDismissed: { crewId: id },
  crewTemplateSaved: { templateId: id },
  crewTemplateDeleted: { templateId: id },
  encounterPrepared: { preparedId: id },
  preparedEncounterDeleted: { preparedId: id },
}
