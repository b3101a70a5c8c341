import { type Option, withNone } from '@renderer/ui/options'
import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { byRole } from '@shared/crews/family'
import { numberText } from '@shared/core/text/format'
import { sharedHands } from '@shared/ships/morale/sides'

/** The crews that can man a ship. An archived one is offered only to the ship that it already mans. */
export function crewOptions(state: State, presentId: Id | null = null): Option<Id | null>[] {
  const crews = [...state.crews.values()].filter((crew) => !crew.archived || crew.id === presentId)
  const manned = new Map([...state.ships.values()].map(({ crewId, name }) => [crewId, name]))
  manned.delete(presentId)
  function remarkOn(crewId: Id): string {
    if (manned.has(crewId)) return ` (mans ${manned.get(crewId)})`
    const shared = sharedHands(state, { crewId }).find(({ ship }) => ship.crewId !== presentId)
    return shared ? ` (${numberText(shared.heads)} aboard ${shared.ship.name})` : ''
  }
  return withNone(
    'None: a quick ship',
    byRole(crews).map(({ id, name }) => ({ value: id, label: name + remarkOn(id) })),
  )
}
