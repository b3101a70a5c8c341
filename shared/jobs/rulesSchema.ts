import { z } from 'zod'
import { id, ppm, whole } from '../core/fields'
import { WORK_KINDS } from './kinds'

export const reactionModifier = whole('A modifier', -100, 100)
/** Null is no deal. */
export const rewardChange = ppm('A change of reward', -100, 1000).nullable()

/** The house rules for reactions and haggling. */
export const jobRules = {
  /** The totals at which the second band and each later one start, and what each band does to a reward. */
  reactions: z.strictObject({
    starts: z
      .array(whole('A band’s lowest total', -100, 100))
      .length(6)
      .refine((starts) => starts.every((start, index) => start > (starts[index - 1] ?? -Infinity)), {
        error: 'Each band must start at a higher total than the one before it.',
      }),
    changes: z.array(rewardChange).length(7),
  }),
  /** By style. One that is not listed gives 0. */
  haggling: z.record(id, z.record(z.enum(WORK_KINDS), reactionModifier)),
  pitchModifier: whole('The modifier', 0, 100),
}
