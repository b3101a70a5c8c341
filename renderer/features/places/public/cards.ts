import { listText } from '@shared/core/text/format'
import { placeIdOf, travelersOf } from '@shared/places/whereabouts'
import type { RecordCards } from '@renderer/ui/recordCards'

export const cards: RecordCards = {
  places: {
    address: ({ id }) => `/places/${id}`,
    facts: ({ id, kind, parentId, holderId }, state) => ({
      Kind: kind,
      Inside: state.places.get(parentId ?? '')?.name,
      'Held by': state.factions.get(holderId ?? '')?.name,
      Here: listText(
        travelersOf(state).flatMap((each) => (placeIdOf(state, each.id) === id ? each.name : [])),
      ),
    }),
  },
}
