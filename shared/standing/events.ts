import { z } from 'zod'
import { id, note } from '../core/fields'
import { STANCES } from './kinds'
import { reputationChange } from './schema'

const faction = { factionId: id }

export const standingEvents = {
  factionCreated: faction,
  factionChanged: faction,
  factionDeleted: faction,
  factionLed: { ...faction, leaderId: id.nullable() },
  crewAffiliated: { crewId: id, factionId: id.nullable() },
  factionsTied: { ...faction, otherId: id, stance: z.enum(STANCES).nullable() },
  reputationChanged: { crewId: id, ...reputationChange },
  reputationExplained: { crewId: id, ...faction, ...note },
}
