import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import type { Crew } from '@shared/crews/schema'

/** Each person leads to a crew that they serve in, or else to one that they served in. */
export function homesOf(state: State): Map<Id, Crew> {
  const homes = new Map<Id, Crew>()
  for (const crew of state.crews.values())
    for (const { personId, left } of crew.members)
      if (!homes.has(personId) || (left === null && !crew.parentId)) homes.set(personId, crew)
  return homes
}
