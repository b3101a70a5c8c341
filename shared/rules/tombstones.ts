import type { Tombstone } from '../model/campaign'
import type { Id } from '../model/fields'
import type { State } from '../model/state'
import { groupBy } from './collections'
import { hiddenIds } from './secrets'

interface Buried {
  id: Id
  name: string
  crewId?: Id | null
  parentId?: Id | null
  holderId?: Id
}

export type TombstoneOf = (record: Buried) => Tombstone

/** Make it once to bury many records of one state. */
export function tombstoneMaker(state: State): TombstoneOf {
  const hidden = hiddenIds(state)
  const served = groupBy(
    [...state.crews.values()].flatMap(({ id, members }) => members.map(({ personId }) => ({ id, personId }))),
    (each) => each.personId,
  )
  return (record) => {
    const { id, name, holderId = id } = record
    const ownerId = record.crewId ?? record.parentId
    const crewIds = ownerId ? [ownerId] : (served.get(holderId) ?? []).map((crew) => crew.id).sort()
    return { id, name, hidden: hidden.has(id), wasParty: 'hidden' in record, crewIds }
  }
}
