import type { Id } from '../core/fields'
import { groupBy } from '../core/lists'
import type { TombstoneOf } from '../core/subject'
import { hasOwnName } from '../players/names'
import { hiddenIds } from '../players/secrets'
import type { State } from './state'

interface Deleted {
  id: Id
  name: string
  crewId?: Id | null
  parentId?: Id | null
  holderId?: Id
  count?: number
}

/** Make it once to delete many records of one state. */
export function tombstoneMaker(state: State): TombstoneOf {
  const hidden = hiddenIds(state)
  const served = groupBy(
    [...state.crews.values()].flatMap(({ id, members }) => members.map(({ personId }) => ({ id, personId }))),
    (each) => each.personId,
  )
  return (record: Deleted) => {
    const { id, name, holderId = id, count } = record
    const ownerId = record.crewId ?? record.parentId
    const crewIds = ownerId ? [ownerId] : (served.get(holderId) ?? []).map((crew) => crew.id).sort()
    const wasParty = 'visibility' in record || (count !== undefined && hasOwnName({ name, count }))
    return { id, name, hidden: hidden.has(id), wasParty, crewIds }
  }
}
