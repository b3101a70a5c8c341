import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { nameKey } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { freeName } from '../../core/text/freeName'
import { battleOf } from '../morale/situation'
import { quickShipFrom, shipTemplatesOf, templateFrom } from '../templates'
import { join } from './battle'
import { blankShip } from './roles'

/** In a battle, the ship joins the enemy for that battle alone. Otherwise it is added to the list. */
export const addShipFromTemplate: Command<{ templateId: Id }, Id> = {
  run(tx, { templateId }) {
    const template =
      shipTemplatesOf(tx.state).find(({ id }) => id === templateId) ??
      refuse('That template is no longer in the campaign.')
    const temporary = battleOf(tx.state) !== undefined
    const { id } = tx.put('ships', {
      ...blankShip(tx.newId(), freeName(template.name, tx.state.ships.values()), template.maxHull),
      ...quickShipFrom(template),
      visibility: temporary ? 'known' : 'secret',
      temporary,
    })
    if (temporary) join(tx, id)
    else tx.log({ kind: 'shipCreated', shipId: id })
    return id
  },
}

export const keepShip: Command<{ shipId: Id }> = {
  run(tx, { shipId }) {
    const { name, temporary } = tx.get('ships', shipId)
    if (!temporary) refuse(`${name} is kept already.`)
    tx.patch('ships', shipId, { temporary: false })
    tx.log({ kind: 'shipKept', shipId })
  },
}

export const saveShipTemplate: Command<{ shipId: Id; name: string }> = {
  run(tx, { shipId, name }) {
    if (shipTemplatesOf(tx.state).some((each) => nameKey(each.name) === nameKey(name)))
      refuse(`There is a template called ${name} already.`)
    const { id } = tx.put('shipTemplates', {
      ...templateFrom(tx.state, tx.get('ships', shipId)),
      id: tx.newId(),
      name,
    })
    tx.log({ kind: 'shipTemplateSaved', templateId: id })
  },
}

export const deleteShipTemplate: Command<{ templateId: Id }> = {
  run(tx, { templateId }) {
    tx.log({ kind: 'shipTemplateDeleted', templateId: tx.get('shipTemplates', templateId).id })
    tx.softDelete('shipTemplates', templateId)
  },
}
