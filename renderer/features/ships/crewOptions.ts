import { namedOptions, type Option, withNone } from '@renderer/ui/options'
import type { Id } from '@shared/core/fields'
import type { State } from '@shared/campaign/state'
import { byName } from '@shared/core/lists'

/** The crews that can man a ship. An archived one is offered only to the ship that it already mans. */
export function crewOptions(state: State, presentId: Id | null = null): Option<Id | null>[] {
  const crews = [...state.crews.values()].filter((crew) => !crew.archived || crew.id === presentId)
  return withNone('None: a quick ship', namedOptions(byName(crews)))
}
