import { z } from 'zod'
import { id, list, month, name, notes, points, score, session, shortText } from '../core/fields'
import { ref } from '../core/references'
import { CREW_STATUSES } from './kinds'

const membershipSchema = z.strictObject({
  personId: ref('people', 'clear'),
  joined: month,
  left: month.nullable(),
})
export type Membership = z.infer<typeof membershipSchema>

export const crewSchema = z.strictObject({
  id,
  name: name('A crew’s name'),
  parentId: ref('crews', 'clear').nullable(),
  /** False for a sub-crew that draws on its parent's fund. */
  ownFund: z.boolean(),
  archived: z.boolean(),
  hidden: z.boolean(),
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
  status: z.enum(CREW_STATUSES),
  // Losses are stored, not what is left, so that a change of roster keeps the damage taken.
  lost: z.strictObject({ hp: points('HP lost'), fp: points('FP lost'), sp: points('SP lost') }),
  /** The roster's size and averages as an encounter began; null between encounters. */
  muster: z.strictObject({ heads: points('Heads'), ht: score('HT'), will: score('Will') }).nullable(),
})
export type Crew = z.infer<typeof crewSchema>
