import type { State } from '../campaign/state'
import { activeCrews, parentOf } from '../crews/family'
import { rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import type { Lineup } from './schema'

const canJoin = (state: State, crew: Crew | undefined): boolean =>
  crew !== undefined && !crew.archived && !crew.muster && rosterOf(state, crew).length > 0

/** Leaves out a crew that has been archived or emptied since, or is in the fight already. */
export const ableCrews = (state: State, { crews }: Lineup): Lineup['crews'] =>
  crews.filter(({ crewId }) => canJoin(state, state.crews.get(crewId)))

/** The players' crews, each counted once: a sub-crew's members fight with its parent. */
export const partyLineup = (state: State): Lineup['crews'] =>
  activeCrews(state)
    .filter(
      (crew) => crew.role === 'party' && parentOf(state, crew)?.role !== 'party' && canJoin(state, crew),
    )
    .map(({ id }) => ({ crewId: id, side: 'friendly' }))
