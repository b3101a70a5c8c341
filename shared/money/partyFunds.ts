import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { fundHolder } from './funds'

/** The Party crews, and the crews whose funds they use. */
export const partyAndFunds = (state: State): Set<Id> =>
  new Set(
    [...state.crews.values()].flatMap((crew) =>
      crew.role === 'party' ? [crew.id, fundHolder(state, crew).id] : [],
    ),
  )
