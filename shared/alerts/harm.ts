import type { State } from '../campaign/state'
import { conditionOf, isTogether } from '../crews/condition'
import { isImpaired, isInAction } from '../crews/member'
import { headsOf, rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import type { Alert } from './alerts'

/** The worst of what ails a crew, since one visit to Recover mends it all. */
export function harmTo(state: State, crew: Crew): Pick<Alert, 'kind' | 'amount'> | null {
  if (crew.status !== 'active') return { kind: isTogether({ crew }) ? 'fleeing' : 'brokenUp', amount: 0 }
  if (crew.lost.hp > 0) return { kind: 'wounded', amount: conditionOf(state, crew).hp.left }
  const roster = rosterOf(state, crew)
  const down = headsOf(roster.filter((person) => !isInAction(person)))
  if (down > 0) return { kind: 'membersDown', amount: down }
  const hurt = headsOf(roster.filter((person) => person.injury > 0 || isImpaired(person)))
  if (hurt > 0) return { kind: 'membersHurt', amount: hurt }
  if (crew.lost.sp > 0) return { kind: 'stressed', amount: conditionOf(state, crew).sp.left }
  return crew.lost.fp > 0 ? { kind: 'tired', amount: conditionOf(state, crew).fp.left } : null
}
