import { LIVE } from '../campaign/collections'
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { crewVisibility } from '../crews/family'

/** The fields by which a record belongs to something, and is hidden with it. */
const OWNERS = ['id', 'crewId', 'fundId', 'holderId', 'shipId']

export const isHiddenWith = (ids: ReadonlySet<Id>, record: Record<string, unknown>): boolean =>
  record.hidden === true ||
  (record.visibility ?? 'open') !== 'open' ||
  OWNERS.some((field) => ids.has(record[field] as Id))

/** What the GM marked hidden, and all that belongs to it: sub-crews, their gear, and people who serve nowhere else. */
export function hiddenIds(state: State): Set<Id> {
  const ids = new Set<Id>()
  const seen = new Set<Id>()
  for (const crew of state.crews.values()) {
    if (crewVisibility(state, crew) !== 'open') ids.add(crew.id)
    else for (const { personId } of crew.members) seen.add(personId)
  }
  for (const id of state.people.keys()) if (!seen.has(id)) ids.add(id)
  for (const name of LIVE)
    for (const record of state[name].values()) if (isHiddenWith(ids, record)) ids.add(record.id)
  // Deleted sub-crews come first, since other deleted things may have belonged to them.
  const buried = [...state.tombstones.values()]
  for (const { id, crewIds = [] } of [...buried.filter((each) => each.wasParty), ...buried])
    if (crewIds.length > 0 && crewIds.every((crewId) => ids.has(crewId))) ids.add(id)
  return ids
}
