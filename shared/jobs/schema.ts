import { z } from 'zod'
import { cents, id, month, name, notes, points, whole } from '../core/fields'
import { ref } from '../core/references'
import { secrecy } from '../players/schema'
import { JOB_STATUSES } from './kinds'

export const impressionRoll = {
  target: whole('The roll’s target', -200_000, 200_000),
  total: whole('The roll', 3, 18),
}

/** As it was posted. Changes of reputation are those that held after clamping. */
const settlementSchema = z.strictObject({
  month,
  payCents: cents('The pay'),
  sharedCents: cents('The shares'),
  xp: points('XP'),
  clientChange: whole('A change of reputation', -10, 10),
  targetChange: whole('A change of reputation', -10, 10),
})

export const jobSchema = z.strictObject({
  id,
  name: name('A job’s name'),
  /** Null while no crew is on it. */
  crewId: ref('crews', 'clear').nullable(),
  clientId: ref('factions', 'clear').nullable(),
  targetId: ref('factions', 'clear').nullable(),
  rewardCents: cents('The reward'),
  xp: points('XP'),
  status: z.enum(JOB_STATUSES),
  /** The latest roll of a leader or face to win this job. */
  pitch: z.strictObject(impressionRoll).optional(),
  /** Present just when the job succeeded or failed. */
  settlement: settlementSchema.nullable(),
  ...secrecy,
  notes,
})
export type Job = z.infer<typeof jobSchema>
