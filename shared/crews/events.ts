import { z } from 'zod'
import { id, points, shortText } from '../core/fields'
import { CREW_ROLES } from './kinds'

const value = z.union([z.number(), z.null()])

export const crewEvents = {
  crewCreated: { crewId: id, parentId: id.nullable() },
  crewCopied: { crewId: id, fromId: id },
  crewChanged: { crewId: id, field: shortText('A field') },
  crewMoved: { crewId: id, parentId: id.nullable() },
  crewFundChanged: { crewId: id, ownFund: z.boolean() },
  crewRoleChanged: { crewId: id, role: z.enum(CREW_ROLES) },
  crewRolesConfirmed: {},
  crewBooksChanged: { crewId: id, keepsBooks: z.boolean() },
  crewArchived: { crewId: id, archived: z.boolean() },
  crewDeleted: { crewId: id },
  memberJoined: { crewId: id, personId: id, heads: points('Heads') },
  memberLeft: { crewId: id, personId: id, heads: points('Heads') },
  memberMoved: { crewId: id, toId: id, personId: id, heads: points('Heads') },
  /** `from` and `to` are kept for numbers alone: text may be private. */
  memberChanged: { personId: id, field: shortText('A field'), from: value.optional(), to: value.optional() },
  memberStateChanged: { personId: id, state: shortText('A state'), heads: points('Heads') },
  memberSplit: { personId: id, heads: points('Heads') },
  memberDeleted: { personId: id },
}
