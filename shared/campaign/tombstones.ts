import type { Id } from '../core/fields'
import type { TombstoneOf } from '../core/subject'
import { crewsByMember } from '../crews/players'
import { hiddenBy, type Owned } from '../players/owners'
import { namedIn, namingOf } from '../players/visibility'
import type { State } from './state'

interface Deleted extends Owned {
  id: Id
  name: string
  holderId?: Id
  temporary?: boolean
}

/** Make it once to delete many records of one state. A record that the state lacks counts as secret. */
export function tombstoneMaker(state: State): TombstoneOf {
  const named = namedIn(state)
  const served = crewsByMember(state)
  return (record: Deleted) => {
    const { id, name, holderId = id } = record
    const was = named.get(id)
    const ownerId = hiddenBy(was?.collection, record)
    const crewIds = ownerId ? [ownerId] : (served.get(holderId) ?? []).map(({ crewId }) => crewId).sort()
    const { formerNames, coverName = '' } = was?.record ?? {}
    // "Thugs" who were made for one fight, and never shown, must not spoil that word for good.
    const isStock = record.temporary && !formerNames && was?.visibility === 'secret'
    const naming = was && !isStock ? namingOf(was) : 'plain'
    const isCovered = was?.visibility === 'known' || (was?.visibility === 'secret' && coverName !== '')
    return {
      id,
      name,
      hidden: !was || was.visibility === 'secret',
      ...(naming !== 'plain' && { naming }),
      crewIds,
      ...(isCovered && { coverName }),
      ...(formerNames && { formerNames }),
    }
  }
}
