import { z } from 'zod'
import { id, list, month, name, note, points, text, whole } from '../core/fields'
import { ref } from '../core/references'
import { BOOSTS } from '../crews/kinds'
import { BONUS_KINDS } from '../encounter/kinds'

const techniqueSchema = z.strictObject({
  id,
  name: name('A technique’s name'),
  xpCost: points('The XP cost'),
  fpCost: points('The FP cost'),
  text: text('A technique’s text'),
  effect: z
    .discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('highestWill') }),
      z.strictObject({ kind: z.literal('openingFright') }),
      z.strictObject({
        kind: z.literal('bonus'),
        roll: z.enum(BONUS_KINDS),
        value: whole('The bonus', 1, 1000),
      }),
    ])
    .nullable(),
})
export type Technique = z.infer<typeof techniqueSchema>

const xpEntrySchema = z.strictObject({
  month,
  /** Negative when spent. */
  points: whole('XP', -1_000_000_000, 1_000_000_000),
  kind: z.enum(['award', 'donation', 'boost', 'technique', 'ally', 'enemy', 'job']),
  /** The donor, technique, contact or job. */
  subjectId: id.nullable(),
  boost: z.enum(BOOSTS).nullable(),
  ...note,
})
export type XpEntry = z.infer<typeof xpEntrySchema>

/** A crew's XP log and what it bought. Shares the crew's id, and is absent until the first entry. */
export const experienceSchema = z.strictObject({
  id: ref('crews', 'deleteAlong'),
  log: list(xpEntrySchema),
  boosts: z.partialRecord(z.enum(BOOSTS), whole('A boost', 0, 1000)),
  techniques: list(techniqueSchema),
})
export type Experience = z.infer<typeof experienceSchema>
