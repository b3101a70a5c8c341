import { headsText, listText } from '../core/text/format'
import { type Sentences } from '../core/text/sentences'
import type { gearEvents } from './events'

export const gearSentences: Sentences<typeof gearEvents> = {
  licenseGranted: ({ licenseId, holderId, lc }, { name }) =>
    `${name(holderId)} was granted ${name(licenseId)} (LC ${lc}).`,
  licenseChanged: ({ licenseId, holderId }, { name }) =>
    `Edited ${name(licenseId)}, held by ${name(holderId)}.`,
  licenseRenewedByHand: ({ licenseId, holderId, dueMonth }, { name, month }) =>
    `${name(holderId)} renewed ${name(licenseId)}${dueMonth === null ? '' : ` until ${month(dueMonth)}`}.`,
  licenseRevoked: ({ licenseId, holderId }, { name }) =>
    `${name(licenseId)}, held by ${name(holderId)}, is no longer valid.`,
  licenseDeleted: ({ licenseId, holderId }, { name }) =>
    `Deleted ${name(licenseId)}, held by ${name(holderId)}.`,

  gearAdded: ({ crewId, gearId, quantity }, { name }) =>
    `${name(crewId)} gained ${headsText(name(gearId), quantity)}.`,
  gearBought({ crewId, gearId, quantity, factionId, cents, gift }, { name, money }) {
    const goods = `${headsText(name(gearId), quantity)}${factionId ? ` from ${name(factionId)}` : ''}`
    return `${name(crewId)} ${gift ? `received ${goods} as a gift` : `bought ${goods} for ${money(cents)}`}.`
  },
  gearSold: ({ crewId, gearId, quantity, factionId, cents }, { name, money }) =>
    `${name(crewId)} sold ${headsText(name(gearId), quantity)}${factionId ? ` to ${name(factionId)}` : ''} for ${money(cents)}.`,
  gearMoved: ({ crewId, gearId, quantity, toId }, { name }) =>
    `${name(crewId)} gave ${headsText(name(gearId), quantity)} to ${name(toId)}.`,
  gearChanged: ({ crewId, gearId }, { name }) => `Edited ${name(gearId)} in the gear of ${name(crewId)}.`,
  gearOwnerPicked: ({ gearId, ownerId }, { name }) =>
    `${ownerId ? name(ownerId) : 'The most respectable member'} was named to answer for ${name(gearId)}.`,
  gearDeleted: ({ crewId, gearId }, { name }) => `${name(crewId)} no longer has ${name(gearId)}.`,
  gearPassed({ crewId, gearIds, fromId, toId }, { name }) {
    const items = `${name(crewId)}: ${listText(gearIds.map(name), 4)}`
    const [are, them] = gearIds.length === 1 ? ['is', 'it'] : ['are', 'them']
    if (toId === null) return `${items} ${are} illegal, since no member can own ${them}.`
    if (fromId === null) return `${items} ${are} legal now, owned by ${name(toId)}.`
    return `${items} passed from ${name(fromId)} to ${name(toId)}.`
  },
}
