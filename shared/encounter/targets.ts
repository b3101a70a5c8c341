import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { type Side, usualSide } from '../core/sides'
import { activeCrews } from '../crews/family'
import { isInAction } from '../crews/member'
import { rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import { combatantOf, encounterOf, runningEncounter } from './actions'

/** The side that a crew is on in the encounter, or was on when it left, or else that of its role. */
export function sideOf(state: State, crew: Crew): Side {
  const earlier = runningEncounter(state)?.withdrawn.find(({ combatant }) => combatant.crewId === crew.id)
  return (combatantOf(state, crew.id) ?? earlier?.combatant)?.side ?? usualSide(crew)
}

/** The other crews in its encounter, or else in the campaign. Enemies who still stand come first. */
export function targetsFor(state: State, crewId: Id): Crew[] {
  const attacker = state.crews.get(crewId)
  const fighting = encounterOf(state, crewId)?.combatants.flatMap(
    (each) => state.crews.get(each.crewId) ?? [],
  )
  const rank = (crew: Crew): number => {
    const side = sideOf(state, crew)
    if (attacker && side === sideOf(state, attacker)) return 3
    if (side === 'neutral') return 2
    return crew.status === 'active' && rosterOf(state, crew).some(isInAction) ? 0 : 1
  }
  return (fighting ?? activeCrews(state))
    .filter((crew) => crew.id !== crewId && rosterOf(state, crew).length > 0)
    .sort((a, b) => rank(a) - rank(b))
}
