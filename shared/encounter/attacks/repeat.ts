import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { conditionOf } from '../../crews/condition'
import { rosterOf } from '../../crews/roster'
import type { Crew } from '../../crews/schema'
import { combatantOf } from '../actions'
import type { AttackInput } from '../commands/attack'
import { allBut } from '../leftOut'
import { targetsFor } from '../targets'
import type { LastAttack } from './schema'
import { canDodge } from './defense'

/** The crew's last attack in this encounter, or one member's, ready to make again. None once its target is down. */
export function lastAttackOf(
  state: State,
  crew: Crew,
  memberId?: Id,
): (AttackInput & Pick<LastAttack, 'ownDice'>) | undefined {
  const last = combatantOf(state, crew.id)?.lastAttacks.find((each) => each.memberId === memberId)
  const target = last && combatantOf(state, last.targetId) && state.crews.get(last.targetId)
  if (!target || !canDodge(conditionOf(state, target), { personId: last.personId ?? null })) return undefined
  const { leftOut, ...choices } = last
  return { ...choices, crewId: crew.id, taking: allBut(rosterOf(state, crew), leftOut) }
}

/** What an attack starts from: the last one, or else the best attack on the first enemy. */
export function offeredAttack(state: State, crew: Crew, memberId?: Id): AttackInput {
  const targetId = targetsFor(state, crew.id)[0]?.id ?? crew.id
  return lastAttackOf(state, crew, memberId) ?? { crewId: crew.id, memberId, targetId }
}
