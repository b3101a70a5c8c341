import { z } from 'zod'
import { id, points } from '../core/fields'
import { RELATIONS } from './kinds'

const contact = { crewId: id, contactId: id }

export const peopleEvents = {
  contactAdded: { ...contact, relation: z.enum(RELATIONS), promotedFrom: id.nullable() },
  contactTurned: { ...contact, relation: z.enum(RELATIONS) },
  contactChanged: contact,
  contactDeleted: contact,
  allyBought: { ...contact, points: points('XP') },
  enemyGained: { ...contact, points: points('XP') },
}
