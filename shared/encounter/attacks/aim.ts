import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { conditionOf } from '../../crews/condition'
import { barToMovingOn } from '../pendingRolls'
import { canLand } from './defense'

export interface Aim {
  targetId: Id
  /** One head of this row of the target, in place of the whole crew. */
  personId?: Id
}

/** Why this crew cannot attack that target now, or null if it can. */
export function barToAiming(state: State, crewId: Id, { targetId, personId }: Aim): string | null {
  const target = state.crews.get(targetId)
  if (!target) return 'Pick a target.'
  if (targetId === crewId && !personId) return 'A crew cannot attack itself.'
  if (!canLand(conditionOf(state, target), { personId: personId ?? null }))
    return personId ? `That person is no longer with ${target.name}.` : `${target.name} has nobody to hit.`
  return barToMovingOn(state, [targetId])
}
