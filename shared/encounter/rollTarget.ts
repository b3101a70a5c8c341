import { type Derived, plus, startWith } from '../core/terms'
import { averageScore, collectiveScore, halvedIfCrippled, highestScore } from '../crews/collective'
import type { CrewCondition } from '../crews/condition'
import type { Attribute } from '../crews/kinds'
import { ownScore, speedOf } from '../crews/member'
import type { Person } from '../crews/personSchema'
import type { Technique } from '../experience/schema'
import { givesHighestWill, withBonuses } from '../experience/techniques'
import type { RollKind } from './kinds'
import type { RollSetup } from './rollSetup'

/** The score that leads a kind of roll, and that decides who suffers from it. */
export function attributeFor(kind: RollKind): Attribute {
  if (kind === 'fright' || kind === 'psionic') return 'will'
  if (kind === 'dodge') return 'dx'
  if (kind === 'specialist') return 'iq'
  return kind === 'basicLift' || kind === 'thrust' || kind === 'swing' ? 'st' : kind
}

export const withModifiers = (
  base: Derived,
  techniques: readonly Technique[],
  modifiers: readonly number[] = [],
): Derived =>
  modifiers.reduce(
    (derived, value) => plus(derived, { kind: 'modifier', value }),
    withBonuses(base, techniques),
  )

export const resistance = (
  condition: CrewCondition,
  exposed: readonly Person[],
  attribute: Attribute,
  techniques: readonly Technique[],
): Derived =>
  (attribute === 'will' && givesHighestWill(techniques) ? highestScore : averageScore)(
    condition,
    exposed,
    attribute,
  )

export const effort = (
  condition: CrewCondition,
  participants: readonly Person[],
  attribute: Attribute,
  techniques: readonly Technique[],
): Derived =>
  attribute === 'will'
    ? resistance(condition, condition.inAction, 'will', techniques)
    : collectiveScore(condition, participants, attribute)

/** What one head rolls against without the crew. */
export function ownTarget(condition: CrewCondition, person: Person, { kind, modifiers }: RollSetup): number {
  const value =
    kind === 'dodge' ? Math.floor(speedOf(person)) + 3 : ownScore(condition.rules, person, attributeFor(kind))
  return withModifiers(halvedIfCrippled(condition, startWith({ kind: 'own', value })), [], modifiers).value
}
