import type { DiceRequest } from '../core/dice'
import { sum } from '../core/lists'
import { THREE_DICE } from '../core/successRoll'
import type { CrewCondition } from '../crews/condition'
import { ownScore } from '../crews/member'
import type { Person } from '../crews/personSchema'
import type { OwedByEach } from './kinds'

/** A roll that each head of a row makes alone. */
export interface OwnRoll {
  person: Person
  target: number
  /** The disadvantage that a self-control roll holds back. */
  against?: string
}

const USUAL_SELF_CONTROL = 12

export const requestFor = (rolls: readonly OwnRoll[]): DiceRequest => ({
  ...THREE_DICE,
  times: sum(rolls, ({ person }) => person.count),
})

export const stressTriggers = (people: readonly Person[]): Required<OwnRoll>[] =>
  people.flatMap((person) =>
    person.disadvantages
      .filter(({ stress }) => stress)
      .map(({ name, selfControl }) => ({ person, target: selfControl ?? USUAL_SELF_CONTROL, against: name })),
  )

/** Death comes for the whole roster. Stress reaches only those in action. */
export function rollsOwedByEach({ rules, roster, inAction }: CrewCondition, kind: OwedByEach): OwnRoll[] {
  if (kind === 'selfControl') return stressTriggers(inAction)
  return kind === 'survival'
    ? roster.map((person) => ({ person, target: ownScore(rules, person, 'ht') }))
    : inAction.map((person) => ({ person, target: ownScore(rules, person, 'will') }))
}
