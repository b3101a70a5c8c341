import type { State } from '../campaign/state'
import { wordsFor } from '../campaign/words'
import type { Due } from '../time/due'
import { arrivalText } from './text'

export function arrivalsDue(state: State): Due[] {
  const { name } = wordsFor(state)
  return [...state.whereabouts.values()].flatMap(({ id, stops }) =>
    stops.slice(-1).map(({ placeId, date }) => ({
      date,
      kind: 'arrival',
      title: arrivalText(name(id), name(placeId)),
      subjectId: id,
      address: `/places/${placeId}`,
    })),
  )
}
