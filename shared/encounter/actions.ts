import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { basicSpeed } from '../crews/collective'
import { conditionOf, type CrewCondition } from '../crews/condition'
import { canTakePart } from '../crews/member'
import type { Person } from '../crews/personSchema'
import { quorum } from '../crews/quorum'
import { headsOf } from '../crews/roster'
import { ACTIONS_PER_ROUND, type ActionUse } from './kinds'
import type { Action, Encounter, Combatant } from './schema'

export const SECONDS_PER_ROUND = 1
const SECONDS_PER_FP = 600

export const runningEncounter = (state: State): Encounter | undefined => [...state.encounters.values()][0]

export const combatantOf = (state: State, crewId: Id): Combatant | undefined =>
  runningEncounter(state)?.combatants.find((each) => each.crewId === crewId)

/** The running encounter, if this crew is in it. Outside one, nobody counts actions. */
export const encounterOf = (state: State, crewId: Id): Encounter | undefined =>
  combatantOf(state, crewId) && runningEncounter(state)

export const actionsOf = (encounter: Encounter | undefined, personId: Id): Action[] =>
  (encounter && Object.hasOwn(encounter.actions, personId) && encounter.actions[personId]) || []

/** Taking part keeps cohesion too, so it takes the place of an action given for cohesion alone. */
export function afterSpending(spent: readonly Action[], crewId: Id, use: ActionUse, count: number): Action[] {
  const replaced = (action: Action): boolean =>
    use === 'crew' && count > 0 && action.use === 'cohesion' && action.crewId === crewId
  const after = spent.filter((action) => !replaced(action))
  for (let made = 0; made < count; made++) after.push({ use, crewId })
  return after
}

export const canSpend = (spent: readonly Action[], crewId: Id, use: ActionUse, count: number): boolean =>
  afterSpending(spent, crewId, use, count).length <= ACTIONS_PER_ROUND

export const hasGiven = (spent: readonly Action[], crewId: Id): boolean =>
  spent.some((action) => action.use !== 'own' && action.crewId === crewId)

export interface Cohesion {
  giving: number
  needed: number
  /** Those who have given the crew nothing this round, and still can. */
  free: Person[]
  /** Open while a majority has yet to give an action, but could. */
  status: 'held' | 'open' | 'lost'
}

export function cohesionOf(encounter: Encounter, condition: CrewCondition): Cohesion {
  const { id } = condition.crew
  const willing = condition.inAction.filter(canTakePart)
  const spent = (person: Person): Action[] => actionsOf(encounter, person.id)
  const giving = headsOf(willing.filter((person) => hasGiven(spent(person), id)))
  const free = willing.filter(
    (person) => !hasGiven(spent(person), id) && canSpend(spent(person), id, 'cohesion', 1),
  )
  const needed = quorum(condition)
  const status = giving >= needed ? 'held' : giving + headsOf(free) >= needed ? 'open' : 'lost'
  return { giving, needed, free, status }
}

/** Last round's cohesion lasts until this round's is settled. */
export function isOperating(state: State, condition: CrewCondition): boolean {
  const encounter = encounterOf(state, condition.crew.id)
  if (!encounter) return true
  const { status } = cohesionOf(encounter, condition)
  return status === 'held' || (status === 'open' && !combatantOf(state, condition.crew.id)?.scattered)
}

/** Fastest first. Ties keep the order in which the crews joined. */
export function turnOrder(state: State, { combatants }: Pick<Encounter, 'combatants'>): CrewCondition[] {
  return combatants
    .flatMap(({ crewId }) => state.crews.get(crewId) ?? [])
    .map((crew) => conditionOf(state, crew))
    .map((condition) => ({ condition, speed: basicSpeed(condition).value }))
    .sort((a, b) => b.speed - a.speed)
    .map(({ condition }) => condition)
}

/** The fastest crew that has yet to act this round, and can. Undefined once all have. */
export function whoseTurn(state: State, encounter: Encounter): Id | undefined {
  return turnOrder(state, encounter).find(
    ({ crew, inAction }) => inAction.length > 0 && !combatantOf(state, crew.id)?.done,
  )?.crew.id
}

/** The FP that combat drains between two readings of a crew's clock. */
export const combatFatigue = (from: number, to: number): number =>
  Math.floor(to / SECONDS_PER_FP) - Math.floor(from / SECONDS_PER_FP)
