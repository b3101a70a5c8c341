import type { IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'
import { findTemplate } from './templates'

export const checkOpposition: IntegrityCheck = (whole) => {
  for (const { name, squads } of whole.preparedEncounters.values())
    if (!squads.every(({ templateId }) => findTemplate(whole, templateId)))
      refuse(`The prepared encounter “${name}” refers to a template that is missing.`)
}
