import type { State } from '../campaign/state'
import { sum } from '../core/lists'
import type { Person } from '../crews/personSchema'
import { rosterOf } from '../crews/roster'
import type { DatedAmount, Debt, Investment } from './schema'

export const DEFAULT_INVESTMENT_RATE = 10_000

/** Adds to one month's amount. A month that comes to nothing is left out. */
export function withAmount(amounts: readonly DatedAmount[], month: number, added: number): DatedAmount[] {
  const cents = added + (amounts.find((each) => each.month === month)?.cents ?? 0)
  return [...amounts.filter((each) => each.month !== month), ...(cents === 0 ? [] : [{ month, cents }])]
}

const heldIn = (now: number, moves: readonly DatedAmount[], month: number): number =>
  Math.max(0, now - sum(moves, (move) => (move.month > month ? move.cents : 0)))

// These differ from today's figures only in a month that has been reopened.
export const owedIn = (debt: Debt, month: number): number => heldIn(debt.balance, debt.moves, month)
export const principalIn = (investment: Investment, month: number): number =>
  heldIn(investment.principal, investment.moves, month)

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
    return person && person.state !== 'dead'
      ? [{ person, cents: Math.min(cents, debt.balance), former: true }]
      : []
  })
  return [
    ...rosterOf(state, crew).map((person) => ({ person, cents: debt.balance, former: false })),
    ...leavers,
  ]
}
