import { z } from 'zod'
import { cents, id, licenseClass, list, month, points } from '../core/fields'

const license = { licenseId: id, holderId: id }
const gear = { crewId: id, gearId: id }

export const gearEvents = {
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
  gearSold: { ...gear, quantity: points('Quantity'), factionId: id.nullable(), cents: cents('The price') },
  gearMoved: { ...gear, quantity: points('Quantity'), toId: id },
  gearChanged: gear,
  gearOwnerPicked: { ...gear, ownerId: id.nullable() },
  gearDeleted: gear,
  /** A null owner means illegal. */
  gearPassed: { crewId: id, gearIds: list(id), fromId: id.nullable(), toId: id.nullable() },
}
