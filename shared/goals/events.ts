import { z } from 'zod'
import { id, month, note } from '../core/fields'
import { successRollSchema } from '../core/successRollSchema'
import { filledCount, movement, segmentCount } from './schema'

const goal = { goalId: id }

export const goalEvents = {
  goalCreated: goal,
  goalChanged: goal,
  goalDeleted: goal,
  goalMoved: {
    ...goal,
    from: filledCount,
    to: filledCount,
    segments: segmentCount,
    /** The job whose success moved it, or was taken back. */
    jobId: id.optional(),
    turn: z.strictObject({ month, check: successRollSchema.nullable(), overruled: z.boolean() }).optional(),
  },
  goalFilled: goal,
  goalResolved: { ...goal, ...note },
  goalRestarted: goal,
  goalTurnChanged: goal,
  goalStaked: { ...goal, jobId: id, change: movement },
}
