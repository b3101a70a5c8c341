import { z } from 'zod'
import { cents, id, list, month, name, notes, points, whole } from '../core/fields'
import { ref } from '../core/references'
import { secrecy } from '../players/schema'
import { gameDate } from '../time/schema'
import { JOB_STATUSES, REACTION_TERMS, WORK_KINDS } from './kinds'
import { rewardChange } from './rulesSchema'

export const impressionRoll = {
  target: whole('The roll’s target', -200_000, 200_000),
  total: whole('The roll', 3, 18),
}

/** The parts of a reaction roll's total, the dice first. */
export const reactionTerms = list(z.strictObject({ kind: z.enum(REACTION_TERMS), value: z.int() }))

const reputationChange = whole('A change of reputation', -10, 10)

/** As it was posted, so that it can be taken back. */
const settlementSchema = z.strictObject({
  month,
  payCents: cents('The pay'),
  sharedCents: cents('The shares'),
  xp: points('XP'),
  /** Each change that held after clamping, knock-ons too. `metAt` is where a first meeting started. */
  reputations: list(
    z.strictObject({
      crewId: ref('crews', 'clear'),
      factionId: ref('factions', 'clear'),
      change: reputationChange,
      metAt: reputationChange.nullable(),
    }),
  ),
})
export type Settlement = z.infer<typeof settlementSchema>

export const jobSchema = z.strictObject({
  id,
  name: name('A job’s name'),
  /** The crew that leads, and speaks for all. Null while no crew is on it. */
  crewId: ref('crews', 'clear').nullable(),
  /** The other crews on the job. */
  partnerIds: list(ref('crews', 'clear')),
  /** The client is a faction or a person, and the target a faction or a crew. */
  clientId: ref('factions', 'clear').nullable(),
  clientPersonId: ref('npcs', 'clear').nullable(),
  targetId: ref('factions', 'clear').nullable(),
  targetCrewId: ref('crews', 'clear').nullable(),
  work: z.enum(WORK_KINDS),
  /** As offered, before any haggling. */
  rewardCents: cents('The reward'),
  haggle: z.strictObject({ terms: reactionTerms, change: rewardChange, overruled: z.boolean() }).nullable(),
  /** The part of the reward that is paid already. */
  advanceCents: cents('The advance'),
  /** The funds that it has paid into, so that taking a payment back need not read every ledger. */
  fundIds: list(ref('crews', 'clear')),
  xp: points('XP'),
  /** The last day on which it can be done. */
  deadline: gameDate.nullable(),
  status: z.enum(JOB_STATUSES),
  /** The latest roll of a leader or face to win this job. */
  pitch: z.strictObject(impressionRoll).optional(),
  /** Present just when the job succeeded or failed. */
  settlement: settlementSchema.nullable(),
  ...secrecy,
  notes,
})
export type Job = z.infer<typeof jobSchema>
