import { ATTRIBUTES } from '../crews/kinds'

// The vocabularies of play, apart from the schemas so that rules can use them without loading zod.

/** What is rolled on 3d6 against a target. */
export const CHECK_KINDS = [...ATTRIBUTES, 'fright', 'psionic', 'dodge', 'specialist'] as const
export type CheckKind = (typeof CHECK_KINDS)[number]

export const ROLL_KINDS = [...CHECK_KINDS, 'basicLift', 'thrust', 'swing'] as const
export type RollKind = (typeof ROLL_KINDS)[number]

/** What a technique can give a bonus to. */
export const BONUS_KINDS = [...CHECK_KINDS, 'basicLift', 'damage'] as const
export type BonusKind = (typeof BONUS_KINDS)[number]

export const ACTIONS_PER_ROUND = 3
export const ACTION_USES = ['crew', 'cohesion', 'own'] as const
export type ActionUse = (typeof ACTION_USES)[number]

/** In the order that a crew crosses them going down. */
export const INJURY_LINES = ['half', 'third', 'zero', 'dissolving', 'death', 'destruction'] as const
export type InjuryLine = (typeof INJURY_LINES)[number]

/** The rolls that a crew can owe as one. */
export const OWED_CHECKS = ['openingFright', 'woundFright', 'routFright', 'collapse', 'dissolve'] as const
export type OwedCheck = (typeof OWED_CHECKS)[number]

/** The rolls that each head owes alone. */
export const OWED_BY_EACH = ['survival', 'selfControl', 'panic'] as const
export type OwedByEach = (typeof OWED_BY_EACH)[number]

export const STRESS_CAUSES = ['fright', 'neural', 'psionic', 'focus', 'other'] as const
export type StressCause = (typeof STRESS_CAUSES)[number]

/** On these, 14 or more always fails. */
export const isFrightRoll = (roll: string): boolean =>
  ['fright', 'openingFright', 'woundFright', 'routFright', 'panic'].includes(roll)
