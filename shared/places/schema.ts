import { z } from 'zod'
import { cents, id, list, name, notes, shortText, whole } from '../core/fields'
import { ref } from '../core/references'
import { emblemFields } from '../pictures/schema'
import { secrecy } from '../players/schema'
import { MOST_DAYS } from '../time/kinds'
import { gameDate } from '../time/schema'

export const travelDays = whole('The number of days', 0, MOST_DAYS)

const placeSchema = z.strictObject({
  id,
  name: name('A place’s name'),
  /** In the GM's own words, such as "Station". */
  kind: shortText('A kind of place'),
  parentId: ref('places', 'clear').nullable(),
  holderId: ref('factions', 'clear').nullable(),
  ...secrecy,
  ...emblemFields,
  notes,
})
export type Place = z.infer<typeof placeSchema>

/** It runs both ways. */
const routeSchema = z.strictObject({
  id,
  fromId: ref('places', 'deleteAlong'),
  toId: ref('places', 'deleteAlong'),
  days: travelDays,
  /** For all who travel together. */
  fareCents: cents('The fare'),
  /** The players are not told of it, even if they know both ends. */
  hidden: z.boolean(),
})
export type Route = z.infer<typeof routeSchema>

/** Where one crew or ship is. It has that crew's or ship's id. */
const whereaboutsSchema = z.strictObject({
  id,
  /** On a journey, the last place that it reached. */
  placeId: ref('places', 'clear').nullable(),
  /** The stops still ahead, in order. */
  stops: list(z.strictObject({ placeId: ref('places', 'clear'), date: gameDate })),
})
export type Whereabouts = z.infer<typeof whereaboutsSchema>

export const placeSchemas = { places: placeSchema, routes: routeSchema, whereabouts: whereaboutsSchema }
