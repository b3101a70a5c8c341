import { z } from 'zod'
import { id, list, name, notes, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'
import { emblemFields } from '../pictures/schema'
import { secrecy } from '../players/schema'
import { battleSchema } from './battleSchema'
import { AURAS, MAX_HULL } from './kinds'

export const checkBonus = whole('The skill bonus', -100, 100)
export const checkDc = whole('The DC', 1, 100).nullable()

/** A station with nobody posted to it is worked by those who have no post. */
const stationSchema = z.strictObject({
  id,
  name: name('A station’s name'),
  personIds: list(id),
  /** The skill bonus of its last check. */
  bonus: checkBonus.optional(),
})
export type Station = z.infer<typeof stationSchema>

const shipSchema = z.strictObject({
  id,
  name: name('A ship’s name'),
  ...secrecy,
  ...emblemFields,
  notes,
  maxHull: whole('Hull points', 1, MAX_HULL),
  hull: whole('The hull left', 0, MAX_HULL),
  /** Null for a quick ship, which has `heads` people of one `willBonus` in place of a roster. */
  crewId: ref('crews', 'clear').nullable(),
  heads: whole('The headcount', 1, LIMITS.headsInRow),
  willBonus: whole('The Will bonus', -LIMITS.score, LIMITS.score),
  /** The crew template that a quick ship's hands fight as in a boarding. */
  fightsAs: id.optional(),
  /** Came from a template for one battle, and is deleted as that ends unless the GM keeps it. */
  temporary: z.boolean(),
  captainId: id.nullable(),
  /** Those who follow the captain in command, in order. */
  chain: list(id),
  stations: list(stationSchema),
  /** The bearers of each aura. */
  auras: z.record(z.enum(AURAS), list(id)),
})
export type Ship = z.infer<typeof shipSchema>

/** All that it takes to make a quick ship. Its captain bears the auras. */
const templateSchema = shipSchema
  .pick({
    id: true,
    name: true,
    description: true,
    maxHull: true,
    heads: true,
    willBonus: true,
    fightsAs: true,
  })
  .extend({
    auras: list(z.enum(AURAS)),
    stations: list(stationSchema.omit({ personIds: true })),
  })
export type ShipTemplate = z.infer<typeof templateSchema>

export const shipSchemas = { ships: shipSchema, shipTemplates: templateSchema, battles: battleSchema }
