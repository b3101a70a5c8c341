import { z } from 'zod'
import { id, list, month, name, notes, points, score, session, shortText } from '../core/fields'
import { ref } from '../core/references'
import { emblemFields } from '../pictures/schema'
import { secrecy } from '../players/schema'
import { CREW_ROLES, CREW_STATUSES } from './kinds'

const membershipSchema = z.strictObject({
  personId: ref('people', 'clear'),
  joined: month,
  left: month.nullable(),
  /** Their stints before this one, oldest first. */
  earlier: list(z.strictObject({ joined: month, left: month })),
})
export type Membership = z.infer<typeof membershipSchema>

export const crewSchema = z.strictObject({
  id,
  name: name('A crew’s name'),
  parentId: ref('crews', 'clear').nullable(),
  factionId: ref('factions', 'clear').optional(),
  role: z.enum(CREW_ROLES),
  /** True for a crew from before there were roles, until the GM says which crews are the players'. */
  roleAssumed: z.boolean(),
  /** Only Opposition can go without books: it is then never billed, nothing of its lapses, and it raises no alert. */
  keepsBooks: z.boolean(),
  /** False for a sub-crew that draws on its parent's fund. */
  ownFund: z.boolean(),
  archived: z.boolean(),
  /** Made from a template for the running encounter, and removed when that ends. */
  temporary: z.literal(true).optional(),
  ...secrecy,
  ...emblemFields,
  notes,
  /** In roster order, one for each person who has ever served. */
  members: list(membershipSchema),
  /** Null for a sub-crew that wears its parent's style, and Ragtag for any other. */
  styleId: id.nullable(),
  styleLapsed: z.boolean(),
  temporaryStyleId: id.nullable(),
  gizmoUsedIn: session.nullable(),
  /** A gathering acts as a crew only while it has a motivator. */
  adHoc: z.boolean(),
  motivator: shortText('A motivator'),
  fearless: z.boolean(),
  /** Null until typed in: it follows from the members' DR. */
  dr: score('DR').nullable(),
  status: z.enum(CREW_STATUSES),
  // Losses are stored, not what is left, so that a change of roster keeps the damage taken.
  lost: z.strictObject({ hp: points('HP lost'), fp: points('FP lost'), sp: points('SP lost') }),
  /** The roster's size and averages as an encounter began; null between encounters. */
  muster: z.strictObject({ heads: points('Heads'), ht: score('HT'), will: score('Will') }).nullable(),
})
export type Crew = z.infer<typeof crewSchema>
