import { crewDr } from '../../arms/dr'
import type { HouseRules } from '../../campaign/houseRulesSchema'
import { type Derived, startWith } from '../../core/terms'
import { crewDodge } from '../../crews/collective'
import type { CrewCondition } from '../../crews/condition'
import { isInAction } from '../../crews/member'
import type { Person } from '../../crews/personSchema'
import type { Technique } from '../../experience/schema'
import { chosenTechniques } from '../rollPlan'
import type { RollSetup } from '../rollSetup'
import { ownTarget, withModifiers } from '../rollTarget'
import type { Blow } from './schema'

type Aim = Pick<Blow, 'personId'>

export const personStruck = ({ roster }: CrewCondition, { personId }: Aim): Person | undefined =>
  roster.find(({ id }) => id === personId)

/** Whether what it was aimed at is still there. */
export const canLand = (condition: CrewCondition, aim: Aim): boolean =>
  aim.personId ? personStruck(condition, aim) !== undefined : condition.roster.length > 0

export function canDodge(condition: CrewCondition, aim: Aim): boolean {
  const person = personStruck(condition, aim)
  return aim.personId ? person !== undefined && isInAction(person) : condition.inAction.length > 0
}

export function dodgeAgainst(
  condition: CrewCondition,
  aim: Aim,
  { modifiers, techniqueIds }: Pick<RollSetup, 'modifiers' | 'techniqueIds'> = {},
): { target: Derived; techniques: Technique[] } {
  const person = personStruck(condition, aim)
  const techniques = person ? [] : chosenTechniques(condition, { kind: 'dodge', techniqueIds })
  const score: Derived = person
    ? startWith({ kind: 'own', value: ownTarget(condition, person, { kind: 'dodge' }), id: person.id })
    : crewDodge(condition)
  return { techniques, target: withModifiers(score, techniques, modifiers) }
}

/** The DR that stands in its way, before any divisor. */
export const armorAgainst = (condition: CrewCondition, aim: Aim): number =>
  personStruck(condition, aim)?.dr ?? crewDr(condition)

export interface Wound {
  damage: number
  /** After the divisor. */
  dr: number
  /** Under the house rule, DR comes off before the scale multiplies, so it counts this many times. */
  drTimes: number
  points: number
}

type Force = Pick<Blow, 'adds' | 'times' | 'scale' | 'divisor'>

export function woundFrom(rules: HouseRules, blow: Force, rolled: number, armor: number): Wound {
  const damage = Math.max(0, rolled + blow.adds) * blow.times * blow.scale
  // A divisor such as 0.1 is inexact in binary, and the error must not cost a point of DR.
  const dr = Math.floor(Number((armor / blow.divisor).toFixed(6)))
  const drTimes = rules.armorApplies === 'beforeScale' ? blow.scale : 1
  return { damage, dr, drTimes, points: Math.max(0, damage - dr * drTimes) }
}
