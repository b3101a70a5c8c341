import { createPlace, deletePlace, editPlace } from '@shared/places/commands/places'
import { addRoute, deleteRoute, editRoute } from '@shared/places/commands/routes'
import { setLocation, travel } from '@shared/places/commands/travel'
import { move, type Move, type Picker } from './define'
import { secret } from './inputs'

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
  move(
    setLocation,
    (pick) => ({
      travelerId: pick.id(pick.bool() ? 'crews' : 'ships'),
      placeId: pick.maybe(() => pick.id('places')),
    }),
    2,
  ),
  move(
    travel,
    (pick) => ({
      travelerIds: [pick.id('whereabouts')],
      toId: pick.id('places'),
      secretRoutes: pick.bool(),
      days: pick.maybe(() => pick.int(0, 20)),
      payerId: pick.id('crews'),
      overdraw: pick.bool(),
      passTime: pick.bool(),
    }),
    2,
  ),
  move(deleteRoute, (pick) => ({ routeId: pick.id('routes') })),
]
