import { z } from 'zod'
import { id, points } from '../core/fields'
import { RELATIONS } from './kinds'

/** `contactId` is the NPC, member or crew on the other side. */
const contact = { crewId: id, contactId: id, hidden: z.literal(true).optional() }

export const peopleEvents = {
  npcCreated: { npcId: id },
  npcChanged: { npcId: id },
  npcDeleted: { npcId: id },
  npcsMerged: { npcId: id, count: points('The number merged') },
  contactAdded: { ...contact, relation: z.enum(RELATIONS), promotedFrom: id.nullable() },
  contactTurned: { ...contact, relation: z.enum(RELATIONS) },
  contactChanged: contact,
  contactDeleted: contact,
  allyBought: { ...contact, points: points('XP') },
  enemyGained: { ...contact, points: points('XP') },
}
