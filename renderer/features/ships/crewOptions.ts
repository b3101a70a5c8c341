import { type Option, withNone } from '@renderer/ui/options'
import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { byRole } from '@shared/crews/family'

/** The crews that can man a ship. An archived one is offered only to the ship that it already mans. */
export function crewOptions(state: State, presentId: Id | null = null): Option<Id | null>[] {
  const crews = [...state.crews.values()].filter((crew) => !crew.archived || crew.id === presentId)
  const manned = new Map([...state.ships.values()].map(({ crewId, name }) => [crewId, name]))
  manned.delete(presentId)
  return withNone(
    'None: a quick ship',
    byRole(crews).map(({ id, name }) => ({
      value: id,
      label: manned.has(id) ? `${name} (mans ${manned.get(id)})` : name,
    })),
  )
}
