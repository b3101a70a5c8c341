import { appearanceOf } from '../appearance/appearance'
import type { State } from '../campaign/state'
import { type Derived, plus } from '../core/terms'
import type { CrewCondition } from '../crews/condition'
import type { Crew } from '../crews/schema'
import type { BonusKind, RollKind } from '../encounter/kinds'
import type { Technique } from './schema'

function bearsOn({ effect }: Technique, kind: RollKind): boolean {
  const as: BonusKind[] = kind === 'thrust' || kind === 'swing' ? ['damage'] : [kind]
  // A Fright Check is a Will roll.
  if (kind === 'fright') as.push('will')
  return effect?.kind === 'bonus'
    ? as.includes(effect.roll)
    : effect?.kind === 'highestWill' && as.includes('will')
}

export const techniquesFor = ({ techniques }: CrewCondition, kind: RollKind): Technique[] =>
  techniques.filter((technique) => bearsOn(technique, kind))

/** These apply unasked, since they cost nothing. */
export const freeTechniques = (condition: CrewCondition, kind: RollKind): Technique[] =>
  techniquesFor(condition, kind).filter((technique) => technique.fpCost === 0)

export const givesHighestWill = (techniques: readonly Technique[]): boolean =>
  techniques.some(({ effect }) => effect?.kind === 'highestWill')

export const withBonuses = (base: Derived, techniques: readonly Technique[]): Derived =>
  techniques.reduce(
    (derived, { id, effect }) =>
      effect?.kind === 'bonus' ? plus(derived, { kind: 'technique', value: effect.value, id }) : derived,
    base,
  )

export const isTerrifying = (state: State, crew: Crew): boolean =>
  appearanceOf(state, crew).worn.perk === 'terror'
