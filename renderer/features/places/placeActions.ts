import { MapPin, Plus, Route } from '@lucide/vue'
import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { placeIdOf, whereaboutsOf } from '@shared/places/whereabouts'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'

export const newPlace = (parentId: Id | null = null): Action => ({
  label: 'New place…',
  icon: Plus,
  words: 'add location planet station town',
  run: () => openDialog(import('./NewPlaceDialog.vue'), { parentId }),
})

function whyNotLeave(state: State, travelerId: Id): string | false {
  if (whereaboutsOf(state, travelerId)?.stops.length)
    return 'They are under way. Pass time until they arrive.'
  return !placeIdOf(state, travelerId) && 'They are at no place yet. Use Set location first.'
}

export const travelAction = (state: State, start: { travelerId?: Id; toId?: Id } = {}): Action => ({
  label: start.toId ? 'Travel here…' : 'Travel…',
  icon: Route,
  words: 'journey go fly voyage trip',
  why: start.travelerId
    ? whyNotLeave(state, start.travelerId)
    : ![...state.whereabouts.keys()].some((id) => ![null, start.toId].includes(placeIdOf(state, id))) &&
      'No crew or ship is at a place to set out from. Open a place, and put one there.',
  run: () => openDialog(import('./TravelDialog.vue'), start),
})

export const locationAction = (start: { travelerId?: Id; placeId?: Id }): Action => ({
  label: start.placeId ? 'Put a crew or ship here…' : 'Set location…',
  icon: MapPin,
  words: 'where place move',
  run: () => openDialog(import('./LocationDialog.vue'), start),
})
