import { z } from 'zod'
import { id, list, points, whole } from '../core/fields'
import { ref } from '../core/references'
import { SIDES } from '../core/sides'
import { blowSchema, lastAttackSchema } from './attacks/schema'
import { ACTION_USES, ACTIONS_PER_ROUND, INJURY_LINES, OWED_BY_EACH, OWED_CHECKS } from './kinds'

/** One action that a member has spent this round, while acting in that crew. */
const actionSchema = z.strictObject({ use: z.enum(ACTION_USES), crewId: id })
export type Action = z.infer<typeof actionSchema>

const combatantSchema = z.strictObject({
  crewId: ref('crews', 'clear'),
  side: z.enum(SIDES),
  /** This crew's own time in combat, since it may have joined late. */
  seconds: points('Combat time'),
  /** The heads on its roster, and those in action, when it first joined. Losses count from these. */
  enlisted: points('Heads'),
  fielded: points('Heads'),
  /** It has had its turn this round. */
  done: z.boolean(),
  /** The last round ended without a majority giving an action. */
  scattered: z.boolean(),
  /** Its last roll could be an attack that hit, whose damage costs no further action. */
  attackLanded: z.boolean(),
  /** The crew's own, and one for each member who has attacked alone. */
  lastAttacks: list(lastAttackSchema),
})
export type Combatant = z.infer<typeof combatantSchema>

const round = whole('The round', 1, 1_000_000_000)

/** One runs at a time. */
const encounterSchema = z.strictObject({
  id,
  round,
  seconds: points('Combat time'),
  /** The latest prepared encounter that was brought in, whose notes stay at hand. */
  preparedId: ref('preparedEncounters', 'clear').optional(),
  combatants: list(combatantSchema),
  /** Crews that have left, and in which round. One that comes back takes up where it left off. */
  withdrawn: list(z.strictObject({ round, combatant: combatantSchema })),
  /** By person, not by side: someone who serves in two crews still has only three actions. */
  actions: z.record(
    ref('people', 'clear'),
    z.array(actionSchema).max(ACTIONS_PER_ROUND, { error: 'A member has three actions a round.' }),
  ),
})
export type Encounter = z.infer<typeof encounterSchema>

const owedSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum([...OWED_CHECKS, ...OWED_BY_EACH, 'extraDamage', 'flee']) }),
  z.strictObject({ kind: z.literal('dodge'), blow: blowSchema }),
  z.strictObject({ kind: z.literal('damage'), blow: blowSchema }),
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
