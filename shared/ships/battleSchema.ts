import { z } from 'zod'
import { id, list, points, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'
import { SIDES } from '../core/sides'
import { FEARS, MAX_HULL, OFFERS, PENALTY_SPANS, SURRENDER_CAUSES } from './kinds'

export const triggerRow = whole('A trigger’s row', 1, 12)
export const battleRound = whole('The round', 1, 1_000_000)
export const fearRounds = whole('Rounds left', 1, 99)

/** Numbers a trigger's fear, so that its own cascade is known for the same fright. */
const fright = points('A fright')

/**
 * Some heads of one roster row, and what the battle has done to them. The battle keeps these counts
 * instead of splitting rows, so the roster comes out as it went in.
 */
const cohortSchema = z.strictObject({
  personId: id,
  heads: whole('Heads', 1, LIMITS.headsInRow),
  fear: z.strictObject({ kind: z.enum(FEARS), rounds: fearRounds, fright }).nullable(),
  nonLethal: points('Non-lethal damage'),
  incapacitated: z.boolean(),
  /** Failed a save of their own, and awaits the roll for how long the fear lasts. */
  faltering: z.boolean(),
})
export type Cohort = z.infer<typeof cohortSchema>
export type FearState = NonNullable<Cohort['fear']>

export const penaltySchema = z.strictObject({
  row: triggerRow,
  value: whole('A penalty', -10, -1),
  span: z.enum(PENALTY_SPANS),
  gunneryOnly: z.boolean(),
})
export type Penalty = z.infer<typeof penaltySchema>

/** `aboutId` is the wreck, or else the ship itself. */
const offerSchema = z.strictObject({ kind: z.enum(OFFERS), aboutId: ref('ships', 'clear') })
export type Offer = z.infer<typeof offerSchema>

/** One ship's part in a battle. */
const combatantSchema = z.strictObject({
  shipId: ref('ships', 'clear'),
  side: z.enum(SIDES),
  /** It has had its turn this round. */
  done: z.boolean(),
  /** It has left. Its record stays, and its fear runs on, in case it comes back. */
  withdrawn: z.boolean(),
  offers: list(offerSchema),
  startingHull: whole('The starting hull', 0, MAX_HULL),
  surrendered: z.enum(SURRENDER_CAUSES).nullable(),
  /** Heads that are in no cohort are steady and unhurt. */
  cohorts: list(cohortSchema),
  penalties: list(penaltySchema),
  /** The round of each failed trigger save that still counts toward a cascade. */
  failures: list(battleRound),
  /** The hull rows that have fired by themselves. */
  crossed: list(triggerRow),
  /** The hull rows that were waiting their turn when the ship surrendered, in case the GM overrules it. */
  heldOver: list(triggerRow),
  repeatRound: battleRound.nullable(),
  cascadesDue: list(fright),
  derelictDue: z.boolean(),
  combatAction: z.boolean(),
  surrenderDemanded: z.boolean(),
  noEscape: z.boolean(),
  tally: z.strictObject({ saves: points('Saves'), failed: points('Failures'), cascades: points('Cascades') }),
})
export type Combatant = z.infer<typeof combatantSchema>

const shipId = id
const fear = z.enum(['shaken', 'frightened'])

const stepSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('pickTrigger'), shipId }),
  z.strictObject({ kind: z.literal('trigger'), shipId, row: triggerRow }),
  z.strictObject({ kind: z.literal('triggerSave'), shipId, row: triggerRow }),
  z.strictObject({ kind: z.literal('crewSaves'), shipId, fear, fright }),
  z.strictObject({
    kind: z.literal('fear'),
    shipId,
    fear,
    fright,
    who: z.enum(['crew', 'chain', 'faltering']),
  }),
  z.strictObject({ kind: z.literal('nonLethal'), shipId }),
  z.strictObject({ kind: z.literal('cascade'), shipId, fright }),
  z.strictObject({ kind: z.literal('surrenderCheck'), shipId }),
  z.strictObject({ kind: z.literal('derelict'), shipId }),
])
export type Step = z.infer<typeof stepSchema>
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>

/** A `mustered` crew was made for the fight from a quick ship's heads. */
const boardingParty = z.strictObject({ shipId: ref('ships', 'clear'), crewId: id, mustered: z.boolean() })
export type BoardingParty = z.infer<typeof boardingParty>

/** A campaign has one battle at most. */
export const battleSchema = z.strictObject({
  id,
  round: battleRound,
  combatants: list(combatantSchema),
  /** What is still to be resolved, in order. The first step is the roll that is owed. */
  steps: list(stepSchema),
  /** The next round begins once the steps are done. */
  roundEnding: z.boolean(),
  /** The undo group of the command that the steps follow from. */
  group: id,
  frights: fright,
  /** The encounter in which a boarding is being fought, and the crew that each ship has in it. */
  boarding: z.strictObject({ encounterId: id, attacker: boardingParty, defender: boardingParty }).nullable(),
})
export type Battle = z.infer<typeof battleSchema>
