import { type Color, colorOf } from '../pictures/emblems'
import { type Identity, identityOf, seenByName } from '../players/identity'
import { forEach, type LineRules, type NameRule, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import { ownerIdOf } from './goals'
import type { Goal } from './schema'

export const goalRule: NameRule<Goal> = {
  visibility(goal, of) {
    const ownerId = ownerIdOf(goal)
    return ownerId && of(ownerId) === 'secret' ? 'secret' : goal.visibility
  },
  standIn: 'a goal',
  naming: () => 'title',
  address: ({ id }) => `/factions/${id}`,
}

export interface ListedGoal extends Identity {
  /** Both empty if it is nobody's. */
  ownerKey: string
  owner: string
  color: Color | null
  /** Null while the goal is only Known. */
  clock: { filled: number; segments: number } | null
  /** A rough word for how far it has come. */
  stage: string
  outcome: string
}

function stageOf({ filled, segments, outcome }: Goal): string {
  if (outcome) return 'Came to pass'
  return filled * 3 < segments ? 'Just begun' : filled * 3 < segments * 2 ? 'Under way' : 'Nearly there'
}

function listGoal(view: View, goal: Goal): ListedGoal {
  const { id, filled, segments, outcome } = goal
  const ownerId = ownerIdOf(goal)
  const faction = view.state.factions.get(goal.factionId ?? '')
  return {
    ...identityOf(view, goal),
    ownerKey: ownerId ? view.key(ownerId) : '',
    owner: view.title(ownerId),
    color: faction ? colorOf(faction) : null,
    clock: view.isOpen(id) ? { filled, segments } : null,
    stage: stageOf(goal),
    outcome: outcome ? view.note(outcome) : '',
  }
}

export const listGoals = (view: View): ListedGoal[] =>
  view.part('goals', { label: 'A goal', address: '/factions?tab=Goals' }, (inner) =>
    seenByName(inner, inner.state.goals.values()).map((goal) => listGoal(inner, goal)),
  )

export const goalLines: LineRules = {
  // The dice would give away the owner's strength, and that the GM overruled them.
  goalMoved: ({ turn, jobId, ...event }, view) =>
    view.isOpen(event.goalId) &&
    event.from !== event.to && {
      ...event,
      ...(view.isSeen(jobId) && { jobId }),
      ...(turn && { turn: { ...turn, check: null, overruled: false } }),
    },
  ...forEach(['goalFilled', 'goalRestarted'], whenOpen('goalId')),
  // The journal's copy of the note would outlast the GM's unsharing it, so players read it on the goal alone.
  goalResolved: (event) => ({ ...event, note: '' }),
}
