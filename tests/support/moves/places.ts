import { createPlace, deletePlace, editPlace } from '@shared/places/commands/places'
import { addRoute, deleteRoute, editRoute } from '@shared/places/commands/routes'
import { move, type Move, type Picker } from './define'
import { secret } from './world'

const place = (pick: Picker) => ({
  ...secret(pick),
  kind: pick.text(),
  parentId: pick.maybe(() => pick.id('places')),
  holderId: pick.maybe(() => pick.id('factions')),
})
const route = (pick: Picker) => ({
  days: pick.int(0, 20),
  fareCents: pick.int(0, 3) * 500,
  hidden: pick.int(0, 3) === 0,
})

export const moves: Move[] = [
  move(createPlace, place, 3),
  move(editPlace, (pick) => ({ placeId: pick.id('places'), fields: place(pick) })),
  move(deletePlace, (pick) => ({ placeId: pick.id('places') })),
  move(addRoute, (pick) => ({ fromId: pick.id('places'), toId: pick.id('places'), ...route(pick) }), 3),
  move(editRoute, (pick) => ({ routeId: pick.id('routes'), fields: route(pick) })),
  move(deleteRoute, (pick) => ({ routeId: pick.id('routes') })),
]
