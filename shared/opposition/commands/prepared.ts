import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { PreparedEncounter } from '../schema'
import { templateIn } from './deploy'

/** With an `id`, it replaces that one. To start it, `deploy` it. */
export const prepareEncounter: Command<Omit<PreparedEncounter, 'id'> & { id?: Id }, Id> = {
  run(tx, { id: known, name, notes, crews, squads }) {
    if (crews.length + squads.length === 0) refuse('Tick a crew, or add one from a template.')
    if (new Set(crews.map(({ crewId }) => tx.get('crews', crewId))).size < crews.length)
      refuse('A crew can be in an encounter only once.')
    for (const { templateId } of squads) templateIn(tx, templateId)
    const id = known ? tx.get('preparedEncounters', known).id : tx.newId()
    tx.put('preparedEncounters', { id, name, notes, crews, squads })
    tx.log({ kind: 'encounterPrepared', preparedId: id })
    return id
  },
}

export const deletePrepared: Command<{ preparedId: Id }> = {
  run(tx, { preparedId }) {
    tx.log({ kind: 'preparedEncounterDeleted', preparedId: tx.get('preparedEncounters', preparedId).id })
    tx.softDelete('preparedEncounters', preparedId)
  },
}
