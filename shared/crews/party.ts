import type { State } from '../campaign/state'
import { actionsOf, canSpend, encounterOf, isOperating } from '../encounter/actions'
import { owesRolls } from '../encounter/pendingRolls'
import type { RollMode } from '../encounter/rollSetup'
import { groupBy } from '../core/lists'
import type { CrewCondition } from './condition'
import { type Heads, pickedFrom } from './heads'
import { canTakePart } from './member'
import type { Person } from './personSchema'
import { type Hindrance, hindrances } from './quorum'
import { headsOf } from './roster'

/** Who takes part in something, and what it costs. */
export interface Party {
  mode: RollMode
  actions: number
  fp: number
  /** Everyone who could be ticked. */
  eligible: Person[]
  participants: Person[]
  /** Those who would take part, but have too few actions left. */
  busy: Person[]
}

export function partyOf(
  state: State,
  condition: CrewCondition,
  cost: Pick<Party, 'mode' | 'actions' | 'fp'>,
  taking?: readonly Heads[],
): Party {
  const { id } = condition.crew
  const encounter = encounterOf(state, id)
  const willing = cost.mode === 'act' ? condition.inAction.filter(canTakePart) : condition.inAction
  const hasTime = (person: Person): boolean =>
    canSpend(actionsOf(encounter, person.id), id, cost.mode === 'act' ? 'crew' : 'own', cost.actions)
  const byTime = groupBy(willing, hasTime)
  const eligible = byTime.get(true) ?? []
  const participants = taking ? pickedFrom(eligible, taking) : eligible
  return { ...cost, eligible, participants, busy: byTime.get(false) ?? [] }
}

/** Every reason why this party cannot go ahead. Empty when it can. */
export function obstaclesTo(state: State, condition: CrewCondition, party: Party): Hindrance[] {
  const { mode, actions, fp, participants, busy } = party
  const found = mode === 'act' ? hindrances(condition, participants) : []
  const has = (kind: Hindrance['kind']): boolean => found.some((each) => each.kind === kind)
  if (mode === 'act' && found.length === 0 && owesRolls(state, condition.crew.id))
    found.push({ kind: 'owesRolls' })
  // What costs an action makes its own majority. What is free leans on the round's.
  if (mode === 'act' && found.length === 0 && actions === 0 && !isOperating(state, condition))
    found.push({ kind: 'noCohesion' })
  if (found.length === 0 && participants.length === 0) found.push({ kind: 'nobody' })
  if (busy.length > 0 && (has('noQuorum') || has('nobody')))
    found.push({ kind: 'noActions', heads: headsOf(busy) })
  if (fp > condition.fp.left && !has('exhausted'))
    found.push({ kind: 'tooTired', cost: fp, left: condition.fp.left })
  return found
}
