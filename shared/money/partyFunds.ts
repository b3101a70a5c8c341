import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge } from '../core/lists'
import { lineage } from '../crews/family'
import type { Crew } from '../crews/schema'
import { fundHolder } from './funds'

/** The Party crews, and the crews whose funds they use. */
export const partyAndFunds = (state: State): Set<Id> =>
  new Set(
    [...state.crews.values()].flatMap((crew) =>
      crew.role === 'party' ? [crew.id, fundHolder(state, crew).id] : [],
    ),
  )

const MOST_FUNDS = 4

/** The funds of the oldest Open Party crews. Only these are told in depth, since a hundred would be slow. */
export function mainFunds(state: State): Set<Id> {
  const isOpen = (crew: Crew): boolean =>
    lineage(state, crew).every(({ visibility }) => visibility === 'open')
  const party = [...state.crews.values()].filter(
    (crew) => crew.role === 'party' && !crew.archived && isOpen(crew),
  )
  const funds = new Set(byAge(party).map((crew) => fundHolder(state, crew).id))
  return new Set([...funds].slice(0, MOST_FUNDS))
}
