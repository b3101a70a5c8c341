import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { nameKey } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { colorOf, emblemOf } from '../../pictures/emblems'
import { crewTemplatesOf, ranksOf } from '../templates'
import { appearanceOf } from '../../appearance/appearance'
import { experienceOf } from '../../experience/xp'

export const saveCrewTemplate: Command<{ crewId: Id; name: string }, Id> = {
  run(tx, { crewId, name }) {
    if (crewTemplatesOf(tx.state).some((each) => nameKey(each.name) === nameKey(name)))
      refuse(`There is a template called ${name} already.`)
    const crew = tx.get('crews', crewId)
    const { description: summary, fearless, dr } = crew
    const { boosts, techniques } = experienceOf(tx.state, crewId)
    const { id } = tx.put('crewTemplates', {
      ...{ id: tx.newId(), name, summary, fearless, dr, boosts },
      styleId: appearanceOf(tx.state, crew).worn.id,
      techniques: techniques.map((technique) => ({ ...technique, id: tx.newId() })),
      look: { color: colorOf(crew), emblem: emblemOf(crew) },
      ranks: ranksOf(tx.state, crew),
    })
    tx.log({ kind: 'crewTemplateSaved', templateId: id })
    return id
  },
}

export const deleteCrewTemplate: Command<{ templateId: Id }> = {
  run(tx, { templateId }) {
    const { name } = tx.get('crewTemplates', templateId)
    const user = tx
      .all('preparedEncounters')
      .find(({ squads }) => squads.some((each) => each.templateId === templateId))
    if (user) refuse(`The prepared encounter “${user.name}” uses ${name}. Change or delete that first.`)
    tx.log({ kind: 'crewTemplateDeleted', templateId })
    tx.softDelete('crewTemplates', templateId)
  },
}
