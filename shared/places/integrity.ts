import type { IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'
import { placeTree } from './nesting'

export const checkPlaces: IntegrityCheck = (whole) => {
  // The tree starts from the outermost places, so it misses any that lie in a circle.
  if (placeTree(whole).length < whole.places.size) refuse('Some places lie inside one another.')
  for (const { fromId, toId } of whole.routes.values())
    if (fromId === toId) refuse('A route ends where it starts.')
  for (const { id } of whole.whereabouts.values())
    if (!whole.crews.has(id) && !whole.ships.has(id))
      refuse('A location refers to a crew or ship that is missing.')
}
