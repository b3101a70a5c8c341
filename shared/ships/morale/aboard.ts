import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { blankPerson } from '../../crews/blank'
import { willOf } from '../../crews/member'
import type { Person } from '../../crews/personSchema'
import { rosterOf } from '../../crews/roster'
import { QUICK_IDS, type QuickId } from '../kinds'
import type { Ship } from '../schema'

export const willBonusOf = (person: Person): number => person.willBonus ?? willOf(person) - 10

export const QUICK_NAMES: Record<QuickId, string> = {
  captain: 'The captain',
  mate: 'The first mate',
  hands: 'Crew',
}

export const isQuickId = (id: Id): id is QuickId => QUICK_IDS.some((each) => each === id)

/** A quick ship's heads are a captain, a first mate and the rest, all of them ordinary people. */
function quickCrew({ heads, willBonus }: Ship): Person[] {
  const counts: Record<QuickId, number> = { captain: 1, mate: Math.min(1, heads - 1), hands: heads - 2 }
  return QUICK_IDS.filter((id) => counts[id] > 0).map((id) => ({
    ...blankPerson(id, QUICK_NAMES[id]),
    count: counts[id],
    willBonus,
  }))
}

/** Everyone aboard, in roster order. */
export function aboard(state: State, ship: Ship): Person[] {
  if (ship.crewId === null) return quickCrew(ship)
  const crew = state.crews.get(ship.crewId)
  return crew ? rosterOf(state, crew) : []
}

/** The captain, then those who follow. */
export const commandOrder = ({ captainId, chain }: Ship): Id[] => (captainId ? [captainId, ...chain] : chain)
