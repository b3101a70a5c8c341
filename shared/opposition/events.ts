import { id, list } from '../core/fields'

export const oppositionEvents = {
  crewKept: { crewId: id },
  crewsDismissed: { crewIds: list(id) },
  crewTemplateSaved: { templateId: id },
  crewTemplateDeleted: { templateId: id },
  encounterPrepared: { preparedId: id },
  preparedEncounterDeleted: { preparedId: id },
}
