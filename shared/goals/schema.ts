import { z } from 'zod'
import { id, list, month, name, note, notes, whole } from '../core/fields'
import { ref } from '../core/references'
import { rollSchema } from '../core/rollSchema'
import { secrecy } from '../players/schema'
import { FEWEST_SEGMENTS, MOST_SEGMENTS, PACES } from './kinds'
import { strength } from './rulesSchema'

/** Segments filled, or emptied if negative. */
export const movement = whole('The change', -MOST_SEGMENTS, MOST_SEGMENTS)
export const segmentCount = whole('The number of segments', FEWEST_SEGMENTS, MOST_SEGMENTS)
export const filledCount = whole('The number of filled segments', 0, MOST_SEGMENTS)

const stakeSchema = z.strictObject({
  jobId: ref('jobs', 'clear'),
  /** What the job's success does. */
  change: movement,
  /** What it did, which the ends of the clock may have cut short, so that it can be taken back. */
  moved: movement,
})

export const goalSchema = z.strictObject({
  id,
  name: name('A goal’s name'),
  /** Its owner is a faction, a person or nobody. */
  factionId: ref('factions', 'deleteAlong').nullable(),
  npcId: ref('npcs', 'deleteAlong').nullable(),
  segments: segmentCount,
  filled: filledCount,
  pace: z.enum(PACES),
  /** What a steady goal fills each month. */
  step: whole('The segments a month', 1, MOST_SEGMENTS),
  /** What a rolled goal rolls against. Null for its owner's strength. */
  strength: strength.nullable(),
  /** What the GM has put in place of the coming faction turn's dice, or of their result. */
  turn: z.strictObject({ roll: rollSchema.nullable(), change: movement.nullable() }),
  stakes: list(stakeSchema),
  /** What came of it. A goal with an outcome is over, and nothing moves it. */
  outcome: z.strictObject({ month, ...note }).nullable(),
  ...secrecy,
  notes,
})
export type Goal = z.infer<typeof goalSchema>
