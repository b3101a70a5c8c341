import { z } from 'zod'
import { id, list, note, parties, points, shortText, total } from '../core/fields'
import { rollSchema } from '../core/rollSchema'
import { SIDES } from '../core/sides'
import { successRollSchema } from '../core/successRollSchema'
import { CREW_TERM_KINDS } from '../core/terms'
import { CREW_STATUSES } from '../crews/kinds'
import { blowSchema } from './attacks/schema'
import { ACTION_USES, CHECK_KINDS, INJURY_LINES, OWED_BY_EACH, OWED_CHECKS, STRESS_CAUSES } from './kinds'

const crewId = id
const side = z.enum(SIDES)
const heads = points('Heads')
const people = list(z.strictObject({ personId: id, heads }))
const terms = list(
  z.strictObject({
    kind: z.enum(CREW_TERM_KINDS),
    value: z.number(),
    times: z.number().optional(),
    id: id.optional(),
  }),
)
const rollName = z.enum([...CHECK_KINDS, ...OWED_CHECKS, ...OWED_BY_EACH])
const disadvantage = shortText('A disadvantage')

const ownRolls = z.strictObject({
  personId: id,
  against: disadvantage.optional(),
  target: total('A target'),
  /** How many heads threw each total, which stays small for a row of any size. */
  tally: list(z.strictObject({ total: total('A roll'), heads })),
  failed: heads,
})

const rolls = {
  crewRolled: {
    crewId,
    roll: rollName,
    skill: shortText('A skill').optional(),
    terms,
    result: successRollSchema,
    ...note,
  },
  membersRolled: { crewId, roll: rollName, rows: list(ownRolls), ...note },
  crewLifted: { crewId, pounds: z.number(), terms, ...note },
  crewDamageRolled: {
    crewId,
    attack: z.enum(['thrust', 'swing']),
    dice: points('Dice'),
    adds: total('A damage modifier'),
    multiplier: points('A multiplier'),
    roll: rollSchema.nullable(),
    damage: total('Damage'),
    ...note,
  },
  diceRolled: { expression: shortText('The dice'), rolls: list(rollSchema), total: total('A roll'), ...note },
  membersAffected: { crewId, people },
  membersPutOut: { crewId, people, collapsed: z.boolean() },
  membersSpared: { crewId },
  owedRollWaived: {
    crewId,
    roll: z.enum([...OWED_CHECKS, ...OWED_BY_EACH, 'extraDamage', 'share', 'dodge', 'damage']),
  },
}

const track = z.strictObject({ left: total('HP'), max: total('HP') })

const injury = {
  crewHit: {
    crewId,
    attackerId: id.nullable(),
    damage: points('Damage'),
    dr: points('DR'),
    drTimes: points('A multiplier').optional(),
    points: points('Damage'),
    sharedOut: z.boolean(),
    hpLeft: total('HP'),
  },
  extraDamageRolled: { crewId, roll: rollSchema, hpLeft: total('HP') },
  injuryLineCrossed: { crewId, line: z.enum(INJURY_LINES) },
  damageSharedOut: { crewId, shares: list(z.strictObject({ personId: id, heads, each: points('Damage') })) },
  crewSplitting: { crewId, points: points('Damage') },
  /** The scale's name as it was then, since the table can change. Null when teamwork is broken. */
  crewScaleChanged: { crewId, scale: shortText('A scale').nullable() },
  crewRescaled: { crewId, was: track, now: track },
  crewStatusChanged: { crewId, status: z.enum(CREW_STATUSES) },
  crewCornered: { crewId },
  crewStressed: { crewId, cause: z.enum(STRESS_CAUSES), points: points('SP'), left: points('SP') },
  disadvantagesTriggered: {
    crewId,
    triggers: list(z.strictObject({ personId: id, heads, against: disadvantage })),
  },
  crewTired: { crewId, combat: z.boolean(), points: points('FP'), left: points('FP') },
  crewRecovered: {
    crewId,
    hp: points('HP'),
    fp: points('FP'),
    sp: points('SP'),
    healed: heads,
    revived: heads,
  },
  membersRestored: { crewId, people },
}

const attacks = {
  attackRolled: {
    crewId,
    memberId: id.nullable(),
    targetId: id,
    personId: id.nullable(),
    weapon: shortText('A weapon'),
    terms,
    result: successRollSchema,
  },
  // In these three, the crew is the one that was attacked.
  attackDodged: { crewId, personId: id.nullable() },
  blowRolled: { crewId, blow: blowSchema, roll: rollSchema, damage: points('Damage') },
  personHit: {
    crewId,
    personId: id,
    attackerId: id,
    damage: points('Damage'),
    dr: points('DR'),
    drTimes: points('A multiplier'),
    points: points('Damage'),
    hpLeft: total('HP'),
  },
}

const rounds = {
  encounterStarted: parties,
  encounterEnded: {
    ...parties,
    rounds: points('Rounds'),
    seconds: points('Combat time'),
    winner: side.nullable(),
    /** Every crew that took part. Its losses are the heads fielded, less those left standing. */
    crews: list(
      z.strictObject({
        crewId,
        side,
        fielded: heads,
        standing: heads,
        dead: heads,
        status: z.enum(CREW_STATUSES),
        withdrew: z.boolean(),
      }),
    ),
  },
  crewChangedSide: { crewId, side },
  turnEnded: { crewId },
  encounterJoined: { crewId },
  encounterLeft: { crewId },
  encounterRoundBegan: { ...parties, round: points('The round') },
  combatTimePassed: { ...parties, minutes: points('Minutes') },
  cohesionLapsed: { crewId },
  actionsSpent: { crewId, people, use: z.enum(ACTION_USES), actions: points('Actions') },
  actionReturned: { crewId, people },
  crewArmorSet: { crewId, dr: points('DR') },
}

export const encounterEvents = { ...rolls, ...injury, ...attacks, ...rounds }
