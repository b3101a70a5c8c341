import type { State } from '../campaign/state'
import { clamp } from '../core/lists'
import type { Person } from '../crews/personSchema'
import { rosterOf } from '../crews/roster'
import type { Debt } from './schema'

export const DEFAULT_INVESTMENT_RATE = 10_000

/** How far behind its payments a debt is, which is never more than is owed. */
export const missedOf = ({ missed, balance }: Debt): number => clamp(balance, 0, missed)

export interface Liability {
  person: Person
  cents: number
  former: boolean
}

/** The roster answers for all of a debt, and whoever left for no more than was owed that day. */
export function liableFor(state: State, debt: Debt): Liability[] {
  const crew = state.crews.get(debt.crewId)
  if (!crew || debt.balance <= 0) return []
  const leavers = debt.leavers.flatMap(({ personId, cents }) => {
    const person = state.people.get(personId)
    return person && cents > 0 && person.state !== 'dead'
      ? [{ person, cents: Math.min(cents, debt.balance), former: true }]
      : []
  })
  return [
    ...rosterOf(state, crew).map((person) => ({ person, cents: debt.balance, former: false })),
    ...leavers,
  ]
}
