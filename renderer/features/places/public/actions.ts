import { dotted } from '@shared/core/text/sheet'
import type { Offers } from '@renderer/ui/actions'
import { locationAction, newPlace, travelAction } from '../placeActions'

export const offers: Offers = {
  records: ({ places }) =>
    [...places.values()].map(({ id, name, kind, parentId }) => ({
      label: name,
      detail: dotted(kind || 'Place', places.get(parentId ?? '')?.name),
      at: `/places/${id}`,
    })),
  actions: (state) =>
    [newPlace(), ...(state.places.size > 0 ? [travelAction(state)] : [])].map((each) => ({
      ...each,
      detail: 'Places',
    })),
  crewActions: ({ id: travelerId }, state) =>
    state.places.size > 0 ? [travelAction(state, { travelerId }), locationAction({ travelerId })] : [],
}
