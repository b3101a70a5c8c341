import { z } from 'zod'
import { id, list, name, notes, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'
import { emblemFields } from '../pictures/schema'
import { secrecy } from '../players/schema'
import { battleSchema } from './battleSchema'
import { AURAS, MAX_HULL } from './kinds'

/** A station with nobody posted to it is worked by those who have no post. */
const stationSchema = z.strictObject({ id, name: name('A station’s name'), personIds: list(id) })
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
  captainId: id.nullable(),
  /** Those who follow the captain in command, in order. */
  chain: list(id),
  stations: list(stationSchema),
  /** The bearers of each aura. */
  auras: z.record(z.enum(AURAS), list(id)),
})
export type Ship = z.infer<typeof shipSchema>

export const shipSchemas = { ships: shipSchema, battles: battleSchema }
