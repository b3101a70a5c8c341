import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, byName } from '../core/lists'
import { SECRET } from '../players/kinds'
import type { Faction } from '../standing/schema'
import type { Goal } from './schema'

export const AS_ROLLED: Goal['turn'] = { roll: null, change: null }

export type GoalFields = Omit<Goal, 'id' | 'formerNames' | keyof typeof UNSTARTED>

export const BLANK_GOAL: GoalFields = {
  name: '',
  factionId: null,
  npcId: null,
  segments: 6,
  filled: 0,
  pace: 'hand',
  step: 1,
  strength: null,
  ...SECRET,
  notes: '',
}

export const UNSTARTED: Pick<Goal, 'turn' | 'stakes' | 'outcome'> = {
  turn: AS_ROLLED,
  stakes: [],
  outcome: null,
}

export const ownerIdOf = ({ factionId, npcId }: Pick<Goal, 'factionId' | 'npcId'>): Id | null =>
  factionId ?? npcId

/** A person dies on a roster. */
export const hasDeadOwner = ({ npcs, people }: State, { npcId }: Goal): boolean =>
  people.get(npcs.get(npcId ?? '')?.memberId ?? '')?.state === 'dead'

/** Full, and the GM has yet to say what came of it. */
export const isFull = (goal: Goal): boolean => goal.filled === goal.segments && !goal.outcome

export const fullGoals = (state: Pick<State, 'goals'>): Goal[] =>
  byAge([...state.goals.values()].filter(isFull))

const rankOf = (goal: Goal): number => (goal.outcome ? 1 : 0)

/** By name, with those that are over last. A click on a clock never moves it in a list. */
export const inOrder = (goals: Iterable<Goal>): Goal[] => byName(goals).sort((a, b) => rankOf(a) - rankOf(b))

export const goalsOf = (state: State, ownerId: Id): Goal[] =>
  inOrder([...state.goals.values()].filter((goal) => ownerIdOf(goal) === ownerId))

export const strengthOf = (state: State, faction: Faction | undefined): number =>
  faction?.strength ?? state.campaign.rules.factionStrength

/** What a rolled goal rolls against. */
export const targetOf = (state: State, goal: Pick<Goal, 'strength' | 'factionId' | 'npcId'>): number =>
  goal.strength ?? strengthOf(state, state.factions.get(goal.factionId ?? ''))
