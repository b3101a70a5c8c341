import type { State } from '../campaign/state'
import { byName } from '../core/lists'
import { CREW_ROLES } from '../crews/kinds'
import type { Ship } from './schema'

/** The Party's ships lead, then its allies', each by name. */
export function fleetOf({ ships, crews }: State): Ship[] {
  const rankOf = ({ crewId }: Ship): number =>
    CREW_ROLES.indexOf(crews.get(crewId ?? '')?.role ?? 'opposition')
  return byName(ships.values()).sort((a, b) => rankOf(a) - rankOf(b))
}
