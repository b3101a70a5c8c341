import { z } from 'zod'
import { id, list, points, whole } from '../core/fields'
import { ref } from '../core/references'
import { ACTION_USES, ACTIONS_PER_ROUND, INJURY_LINES, OWED_BY_EACH, OWED_CHECKS } from './kinds'

/** One action that a member has spent this round, while acting in that crew. */
const actionSchema = z.strictObject({ use: z.enum(ACTION_USES), crewId: id })
export type Action = z.infer<typeof actionSchema>

const sideSchema = z.strictObject({
  crewId: ref('crews', 'clear'),
  /** This crew's own time in combat, since it may have joined late. */
  seconds: points('Combat time'),
  /** Its armor, which each hit starts from. */
  dr: points('DR'),
  /** The last round ended without a majority giving an action. */
  scattered: z.boolean(),
  /** Its last roll could be an attack that hit, whose damage costs no further action. */
  attackLanded: z.boolean(),
})
export type Side = z.infer<typeof sideSchema>

/** One runs at a time. */
const encounterSchema = z.strictObject({
  id,
  round: whole('The round', 1, 1_000_000_000),
  seconds: points('Combat time'),
  sides: list(sideSchema),
  /** By person, not by side: someone who serves in two crews still has only three actions. */
  actions: z.record(
    ref('people', 'clear'),
    z.array(actionSchema).max(ACTIONS_PER_ROUND, { error: 'A member has three actions a round.' }),
  ),
})
export type Encounter = z.infer<typeof encounterSchema>

const owedSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum([...OWED_CHECKS, ...OWED_BY_EACH, 'extraDamage', 'flee']) }),
  z.strictObject({ kind: z.literal('share'), points: points('Damage') }),
  z.strictObject({ kind: z.literal('victims'), personIds: list(ref('people', 'clear')) }),
  // These two ask nothing. They wait their turn, so that lines take effect in order.
  z.strictObject({ kind: z.literal('line'), line: z.enum(INJURY_LINES) }),
  z.strictObject({ kind: z.literal('breakdown') }),
])
export type Owed = z.infer<typeof owedSchema>

/** The rolls and choices that a crew owes, in order. Shares the crew's id, and is absent when it owes none. */
const promptsSchema = z.strictObject({
  id: ref('crews', 'deleteAlong'),
  queue: list(z.strictObject({ group: id, owed: owedSchema })),
})
export type Prompts = z.infer<typeof promptsSchema>

export const encounterSchemas = { encounters: encounterSchema, prompts: promptsSchema }
