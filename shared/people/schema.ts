import { z } from 'zod'
import { id, name, notes, points } from '../core/fields'
import { ref } from '../core/references'
import { secrecy } from '../players/schema'
import { RELATIONS } from './kinds'

/** An NPC whom a crew knows as a whole. */
export const contactSchema = z.strictObject({
  id,
  crewId: ref('crews', 'deleteAlong'),
  name: name('An NPC’s name'),
  relation: z.enum(RELATIONS),
  points: points('The point value'),
  /** True once paid for as an ally with the crew's XP. */
  bought: z.boolean(),
  /** How they first became an enemy. Once it is set, they can give no more points. */
  enmity: z.enum(['original', 'gained']).nullable(),
  ...secrecy,
  notes,
})
export type Contact = z.infer<typeof contactSchema>
