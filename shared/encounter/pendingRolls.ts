import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge } from '../core/lists'
import type { Crew } from '../crews/schema'

/** Whether it waits on a roll or a choice, other than the offer to put victims out of action. */
export const owesRolls = (state: State, crewId: Id): boolean =>
  state.prompts.get(crewId)?.queue.some(({ owed }) => owed.kind !== 'victims') ?? false

/** Why these crews cannot end a round or leave an encounter, or null if they can. */
export function barToMovingOn(state: State, crewIds: readonly Id[]): string | null {
  const owing = state.crews.get(crewIds.find((id) => owesRolls(state, id)) ?? '')
  return owing ? `Settle the rolls that ${owing.name} owes first.` : null
}

/** Those outside the encounter. An archived crew's rolls wait until it is brought back. */
export const crewsOwingRolls = (state: State): Crew[] =>
  byAge([...state.prompts.keys()].flatMap((id) => state.crews.get(id) ?? [])).filter(
    ({ id, archived, muster }) => !archived && !muster && owesRolls(state, id),
  )
