import type { Id } from '../core/fields'
import type { TombstoneOf } from '../core/subject'
import { crewsByMember } from '../crews/players'
import { namedIn, namingOf } from '../players/visibility'
import type { State } from './state'

interface Deleted {
  id: Id
  name: string
  crewId?: Id | null
  parentId?: Id | null
  holderId?: Id
}

/** Make it once to delete many records of one state. A record that the state lacks counts as secret. */
export function tombstoneMaker(state: State): TombstoneOf {
  const named = namedIn(state)
  const served = crewsByMember(state)
  return (record: Deleted) => {
    const { id, name, holderId = id } = record
    const was = named.get(id)
    const ownerId = record.crewId ?? record.parentId
    const crewIds = ownerId ? [ownerId] : (served.get(holderId) ?? []).map(({ crewId }) => crewId).sort()
    const { formerNames, coverName = '' } = was?.record ?? {}
    return {
      id,
      name,
      hidden: !was || was.visibility === 'secret',
      wasParty: was !== undefined && namingOf(was) !== 'plain',
      crewIds,
      ...(was?.visibility === 'known' && { coverName }),
      ...(formerNames && { formerNames }),
    }
  }
}
