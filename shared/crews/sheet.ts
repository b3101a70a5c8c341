import type { State } from '../campaign/state'
import type { Derived } from '../core/terms'
import { freeTechniques, givesHighestWill } from '../experience/techniques'
import {
  basicSpeed,
  collectiveDamage,
  collectiveLift,
  collectiveScore,
  type CrewDamage,
  crewDodge,
  crewMove,
  halvedIfCrippled,
  highestScore,
  leaderOf,
  psionicAttack,
} from './collective'
import { conditionOf, type CrewCondition } from './condition'
import type { Attribute } from './kinds'
import { canTakePart } from './member'
import { type Hindrance, hindrances } from './quorum'
import type { Crew } from './schema'
import type { DamageKind } from './strength'

export type SheetScore = Attribute | 'speed' | 'move' | 'dodge' | 'basicLift' | 'psionic'

export interface CrewSheet extends Record<SheetScore, Derived>, Record<DamageKind, CrewDamage> {
  condition: CrewCondition
  hindrances: Hindrance[]
}

/** A crew's scores when everyone who can take part does. */
export function crewSheet(state: State, crew: Crew): CrewSheet {
  const condition = conditionOf(state, crew)
  const everyone = condition.inAction.filter(canTakePart)
  const score = (attribute: Attribute): Derived =>
    halvedIfCrippled(condition, collectiveScore(condition, everyone, attribute))
  const psion = leaderOf(condition, everyone, 'will')
  const steady = givesHighestWill(freeTechniques(condition, 'will'))
  return {
    condition,
    hindrances: hindrances(condition),
    st: score('st'),
    dx: score('dx'),
    iq: score('iq'),
    ht: score('ht'),
    will: steady
      ? halvedIfCrippled(condition, highestScore(condition, condition.inAction, 'will'))
      : score('will'),
    speed: basicSpeed(condition),
    move: crewMove(condition),
    dodge: crewDodge(condition),
    basicLift: collectiveLift(condition, everyone),
    psionic: halvedIfCrippled(condition, psionicAttack(condition, everyone, psion)),
    thrust: collectiveDamage(condition, everyone, 'thrust'),
    swing: collectiveDamage(condition, everyone, 'swing'),
  }
}
