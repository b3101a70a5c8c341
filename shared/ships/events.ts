import { z } from 'zod'
import { cents, id, list, name, parties, points } from '../core/fields'
import { SIDES } from '../core/sides'
import { battleRound, fearRounds, penaltySchema, triggerRow } from './battleSchema'
import { AURAS, FEARS, OFFERS, SAVE_TERMS, SHIP_STATUSES, SURRENDER_CAUSES } from './kinds'
import { checkBonus, checkDc } from './schema'

const shipId = id
const heads = points('Heads')
const hull = points('Hull points')
const fear = z.enum(FEARS)

const side = z.enum(SIDES)
const fate = { shipId, status: z.enum(SHIP_STATUSES), startingHull: hull, hull, maxHull: hull }

const save = {
  shipId,
  personId: id,
  face: z.int(),
  terms: list(z.strictObject({ kind: z.enum(SAVE_TERMS), value: z.int() })),
  dc: z.int(),
  margin: z.int(),
}

export const shipEvents = {
  shipCreated: { shipId },
  shipChanged: {
    shipId,
    field: z.enum([
      'name',
      'notes',
      'hidden',
      'visibility',
      'coverName',
      'description',
      'maxHull',
      'heads',
      'willBonus',
      'crewId',
      'chain',
      'stations',
    ]),
  },
  shipCopied: { shipId, fromId: id },
  shipDeleted: { shipId },
  shipKept: { shipId },
  shipTemplateSaved: { templateId: id },
  shipTemplateDeleted: { templateId: id },
  repairsPaid: { shipId, crewId: id, cents: cents('The cost') },
  shipCaptainNamed: { shipId, personId: id },
  shipAuraChanged: { shipId, personId: id, aura: z.enum(AURAS), bears: z.boolean() },
  hullChanged: { shipId, amount: z.int(), hull, maxHull: hull },

  battleStarted: parties,
  battleJoined: { shipId },
  handsShared: { shipId, otherId: id, heads },
  battleRoundEnded: { ...parties, round: battleRound },
  battleRoundBegan: { ...parties, round: battleRound },
  shipChangedSide: { shipId, side },
  shipTurnEnded: { shipId },
  stationChecked: {
    shipId,
    station: name('A station’s name'),
    face: z.int(),
    bonus: checkBonus,
    modifier: z.int(),
    dc: checkDc,
  },
  boardingBegan: { shipId, attackerId: id },
  boardingEnded: { shipId, attackerId: id, result: z.enum(['taken', 'repelled', 'undecided']) },
  /** `ships` has every ship that took part. */
  battleEnded: {
    ...parties,
    rounds: battleRound,
    winner: side.nullable(),
    ships: list(z.strictObject({ ...fate, side })),
  },
  battleLeft: {
    ...fate,
    saves: points('Saves'),
    failed: points('Failures'),
    cascades: points('Cascades'),
  },

  moraleTableConsulted: { shipId },
  moraleRerolled: { shipId, row: triggerRow },
  moraleTriggered: { shipId, row: triggerRow },
  moraleSaved: { ...save, row: triggerRow },
  moralePenalty: { shipId, ...penaltySchema.shape },
  moralePenaltyLifted: { shipId, row: triggerRow },
  moraleCrewSaved: { shipId, dc: z.int(), heads, failed: heads },
  /** `panicked` is how many of `heads` it leaves Panicked. */
  moraleFear: { shipId, fear, chain: z.boolean(), rounds: fearRounds, heads, panicked: heads },
  moraleFearLifted: { shipId, heads },
  moraleNonLethal: { shipId, damage: points('Damage'), heads, knockedOut: heads },
  moraleCascade: { shipId },
  moraleCascadeDue: { shipId },
  moraleCommandPassed: { shipId, personId: id },
  moraleConditionSet: {
    shipId,
    /** Null for the whole crew. */
    personId: id.nullable(),
    heads,
    fear: z.strictObject({ kind: fear, rounds: fearRounds }).nullable().optional(),
    nonLethal: points('Non-lethal damage').optional(),
    incapacitated: z.boolean().optional(),
  },
  moraleOfferDismissed: { shipId, offer: z.enum(OFFERS) },
  moraleFlagSet: { shipId, flag: z.enum(['combatAction', 'noEscape']), on: z.boolean() },
  surrenderDemanded: { shipId },
  surrenderChecked: save,
  shipSurrendered: { shipId, cause: z.enum(SURRENDER_CAUSES) },
  surrenderOverruled: { shipId },
}
