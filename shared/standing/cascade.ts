import type { Records } from '../campaign/state'
import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import { byAge } from '../core/lists'
import type { Transaction } from '../core/transaction'
import { isHiddenCrew } from '../crews/family'
import { noticeHandovers } from '../gear/commands/gearNotices'
import { historyKeys } from './commands/standing'

type Linked = 'licenses' | 'gear' | 'contacts' | 'jobs'

/** The records whose `field` refers to `id`, oldest first. */
function referring<Name extends Linked>(
  tx: Transaction,
  collection: Name,
  field: keyof Records[Name],
  id: Id,
): Records[Name][] {
  const records = [...tx.state[collection].values()] as Records[Name][]
  return byAge(records.filter((record) => record[field] === id))
}

export const worldCascade: Cascade = {
  crewLoads: (_, crewId) => historyKeys(crewId),

  /** The copy pays for its own licenses, and takes none of the original's jobs. */
  crewCopied(tx, fromId, toId, people) {
    for (const collection of ['standings', 'standingHistory'] as const) {
      const record = tx.find(collection, fromId)
      if (record) tx.put(collection, { ...record, id: toId })
    }
    for (const license of byAge(tx.state.licenses.values())) {
      const holderId = people.get(license.holderId)
      if (holderId)
        tx.put('licenses', { ...license, id: tx.newId(), holderId, payerId: license.payerId && toId })
    }
    for (const gear of referring(tx, 'gear', 'crewId', fromId)) {
      const ownerId = (gear.ownerId && people.get(gear.ownerId)) ?? null
      tx.put('gear', { ...gear, id: tx.newId(), crewId: toId, ownerId })
    }
    for (const contact of referring(tx, 'contacts', 'crewId', fromId))
      tx.put('contacts', { ...contact, id: tx.newId(), crewId: toId })
  },

  personDeleted(tx, personId) {
    for (const { id } of referring(tx, 'licenses', 'holderId', personId)) tx.softDelete('licenses', id)
    for (const { id } of referring(tx, 'gear', 'ownerId', personId)) tx.patch('gear', id, { ownerId: null })
  },

  /** Its parent takes over its fees, and jobs that it had not settled go back on offer. */
  crewDeleted(tx, crewId) {
    const crew = tx.get('crews', crewId)
    const hidden = isHiddenCrew(tx.state, crew)
    tx.remove('standings', crewId)
    tx.remove('standingHistory', crewId)
    for (const collection of ['gear', 'contacts'] as const)
      for (const { id } of referring(tx, collection, 'crewId', crewId)) tx.softDelete(collection, id)
    for (const { id } of referring(tx, 'licenses', 'payerId', crewId))
      tx.patch('licenses', id, { payerId: crew.parentId })
    for (const job of referring(tx, 'jobs', 'crewId', crewId)) {
      const status = job.status === 'accepted' ? 'offered' : job.status
      if (job.settlement) tx.softDelete('jobs', job.id)
      else tx.patch('jobs', job.id, { crewId: null, status, hidden: job.hidden || hidden })
    }
  },

  factionDeleted(tx, factionId) {
    for (const tie of tx.get('factions', factionId).ties) {
      const ties = tx.get('factions', tie.factionId).ties.filter((each) => each.factionId !== factionId)
      tx.patch('factions', tie.factionId, { ties })
    }
    for (const { id, values } of [...tx.state.standings.values()]) {
      if (!Object.hasOwn(values, factionId)) continue
      const { [factionId]: dropped, ...others } = values
      tx.put('standings', { id, values: others })
    }
    for (const { id } of referring(tx, 'licenses', 'issuerId', factionId))
      tx.patch('licenses', id, { issuerId: null })
    for (const role of ['clientId', 'targetId'] as const)
      for (const { id } of referring(tx, 'jobs', role, factionId)) tx.patch('jobs', id, { [role]: null })
  },

  settle: noticeHandovers,
}
