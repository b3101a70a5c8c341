import { z } from 'zod'
import { reputationChange } from '../faction'
import { cents, id, licenseClass, list, month, note, points } from '../fields'
import { impressionRoll } from '../job'
import { JOB_STATUSES, RELATIONS, STANCES } from '../kinds'

const faction = { factionId: id }
const license = { licenseId: id, holderId: id }
const gear = { crewId: id, gearId: id }
const contact = { crewId: id, contactId: id }
const job = { crewId: id.nullable(), jobId: id }

export const worldEvents = {
  factionCreated: faction,
  factionChanged: faction,
  factionDeleted: faction,
  factionsTied: { ...faction, otherId: id, stance: z.enum(STANCES).nullable() },
  reputationChanged: { crewId: id, ...reputationChange },
  reputationExplained: { crewId: id, ...faction, ...note },

  styleChosen: { crewId: id, styleId: id.nullable() },
  styleResumed: { crewId: id, styleId: id },
  lookBought: { crewId: id, styleId: id, cents: cents('The cost') },
  lookDropped: { crewId: id, styleId: id },
  gizmoProduced: { crewId: id, ...note },
  gizmoRestored: { crewId: id },
  impressionRolled: {
    crewId: id,
    personId: id,
    /** A Memetics roll for a new style, or a pitch for work. */
    purpose: z.enum(['memetics', 'pitch']),
    styleId: id,
    jobId: id.nullable(),
    ...impressionRoll,
    ...note,
  },

  licenseGranted: { ...license, lc: licenseClass },
  licenseChanged: license,
  licenseRenewedByHand: { ...license, dueMonth: month.nullable() },
  licenseRevoked: license,
  licenseDeleted: license,

  gearAdded: { ...gear, quantity: points('Quantity') },
  gearBought: {
    ...gear,
    quantity: points('Quantity'),
    factionId: id.nullable(),
    cents: cents('The price'),
    gift: z.boolean(),
  },
  gearChanged: gear,
  gearOwnerPicked: { ...gear, ownerId: id.nullable() },
  gearDeleted: gear,
  /** A null owner means illegal. */
  gearPassed: { crewId: id, gearIds: list(id), fromId: id.nullable(), toId: id.nullable() },

  contactAdded: { ...contact, relation: z.enum(RELATIONS), promotedFrom: id.nullable() },
  contactTurned: { ...contact, relation: z.enum(RELATIONS) },
  contactChanged: contact,
  contactDeleted: contact,
  allyBought: { ...contact, points: points('XP') },
  enemyGained: { ...contact, points: points('XP') },

  jobCreated: job,
  jobChanged: job,
  jobStatusChanged: { ...job, status: z.enum(JOB_STATUSES) },
  jobSettled: { ...job, succeeded: z.boolean(), cents: cents('The pay'), xp: points('XP'), ...note },
  jobDeleted: job,
}
