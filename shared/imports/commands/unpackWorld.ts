import type { Id } from '../../core/fields'
import type { Translation } from './translation'

/** Factions that the campaign has stay as they are, but for their ties to those that are new. */
function unpackFactions(here: Translation): void {
  const { tx } = here
  const isNew = (id: Id): boolean => !here.known.factions.has(id)
  for (const faction of here.all('factions')) {
    const id = here.faction(faction.id)
    const ties = faction.ties
      .filter(({ factionId }) => isNew(faction.id) || isNew(factionId))
      .map((tie) => ({ ...tie, factionId: here.faction(tie.factionId) }))
    if (isNew(faction.id)) tx.put('factions', { ...faction, id, ties })
    else if (ties.length > 0) tx.patch('factions', id, { ties: [...tx.get('factions', id).ties, ...ties] })
  }
}

export function unpackWorld(here: Translation): void {
  const { tx } = here
  unpackFactions(here)
  for (const { id, values } of here.all('standings')) {
    const pairs = Object.entries(values).map(([factionId, value]) => [here.faction(factionId), value])
    tx.put('standings', { id: here.id(id), values: Object.fromEntries(pairs) })
  }
  for (const { id, changes } of here.all('standingHistory'))
    tx.put('standingHistory', {
      id: here.id(id),
      changes: here.dated(changes).map(({ cause, ...change }) => ({
        ...change,
        factionId: here.faction(change.factionId),
        ...(cause && { cause: { ...cause, subjectId: here.subject(cause.subjectId) } }),
      })),
    })
  for (const license of here.all('licenses'))
    tx.put('licenses', {
      ...license,
      id: here.id(license.id),
      holderId: here.id(license.holderId),
      issuerId: license.issuerId && here.faction(license.issuerId),
      payerId: license.payerId && here.id(license.payerId),
      dueMonth: here.maybeMonth(license.dueMonth),
    })
  for (const item of here.all('gear')) {
    const ownerId = item.ownerId && here.id(item.ownerId)
    tx.put('gear', { ...item, id: here.id(item.id), crewId: here.id(item.crewId), ownerId })
  }
  for (const contact of here.all('contacts'))
    tx.put('contacts', { ...contact, id: here.id(contact.id), crewId: here.id(contact.crewId) })
}
