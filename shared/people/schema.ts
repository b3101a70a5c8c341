import { z } from 'zod'
import { id, name, notes, points, score, shortText } from '../core/fields'
import { ref } from '../core/references'
import { secrecy } from '../players/schema'
import { RELATIONS } from './kinds'

/** Someone in the world. The collection `people` holds roster rows. */
export const npcSchema = z.strictObject({
  id,
  name: name('An NPC’s name'),
  occupation: shortText('An occupation'),
  portraitId: ref('pictures', 'clear').nullable(),
  factionId: ref('factions', 'clear').nullable(),
  placeId: ref('places', 'clear').nullable(),
  scores: z.strictObject({ st: score('ST'), dx: score('DX'), iq: score('IQ'), ht: score('HT') }).nullable(),
  /** Their roster row, once they have joined a crew. */
  memberId: ref('people', 'clear').nullable(),
  ...secrecy,
  notes,
})
export type Npc = z.infer<typeof npcSchema>

/** How an NPC, a member or another crew stands toward a crew. */
export const contactSchema = z.strictObject({
  id,
  crewId: ref('crews', 'deleteAlong'),
  // Clearing any of these deletes the contact. With `deleteAlong`, a crew file would not take it.
  who: z.union([
    z.strictObject({ npcId: ref('npcs', 'clear') }),
    z.strictObject({ personId: ref('people', 'clear') }),
    z.strictObject({ crewId: ref('crews', 'clear') }),
  ]),
  relation: z.enum(RELATIONS),
  points: points('The point value'),
  /** True once paid for as an ally with the crew's XP. */
  bought: z.boolean(),
  /** How they first became an enemy. Once it is set, they can give no more points. */
  enmity: z.enum(['original', 'gained']).nullable(),
  /** The players are not told of this relation, even if they know both sides. */
  hidden: z.boolean(),
})
export type Contact = z.infer<typeof contactSchema>
