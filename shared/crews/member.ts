import type { HouseRules } from '../campaign/houseRulesSchema'
import { type Attribute, MEMBER_STATES, type MemberState } from './kinds'
import type { Person } from './personSchema'

export const UNHURT = { state: 'ready', injury: 0, carried: false } as const

export const willOf = (person: Pick<Person, 'will' | 'iq'>): number => person.will ?? person.iq
export const maxHpOf = (person: Person): number => person.hp ?? person.st
export const speedOf = (person: Person): number => person.speed ?? (person.dx + person.ht) / 4
export const moveOf = (person: Person): number => person.move ?? Math.floor(speedOf(person))
export const hpLeftOf = (person: Person): number => maxHpOf(person) - person.injury

const attributeOf = (person: Person, attribute: Attribute): number =>
  attribute === 'will' ? willOf(person) : person[attribute]

function stateFromInjury(person: Person): MemberState {
  if (person.injury === 0) return 'ready'
  if (hpLeftOf(person) <= 0) return 'out'
  return hpLeftOf(person) * 3 < maxHpOf(person) ? 'impaired' : 'ready'
}

/** The worse of the state that was set and the one that their own HP imposes. */
export function stateOf(person: Person): MemberState {
  const injured = stateFromInjury(person)
  return MEMBER_STATES.indexOf(injured) > MEMBER_STATES.indexOf(person.state) ? injured : person.state
}

export const isImpaired = (person: Person): boolean =>
  person.state === 'impaired' || stateFromInjury(person) === 'impaired'

export const isInAction = (person: Person): boolean => stateOf(person) !== 'out' && person.state !== 'dead'

export const canTakePart = (person: Person): boolean => isInAction(person) && person.state !== 'uncooperative'

export const penaltyOf = (rules: HouseRules, person: Person): number =>
  isImpaired(person) ? rules.impairedPenalty : 0

/** A member's own score as it stands now. */
export const ownScore = (rules: HouseRules, person: Person, attribute: Attribute): number =>
  Math.max(0, attributeOf(person, attribute) - penaltyOf(rules, person))
