import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { sum } from '../../core/lists'
import { fundHolder, fundOf } from '../funds'
import { type Books, isBilled } from './books'

export type Worth = Record<'balance' | 'invested' | 'debt' | 'arrears', number>

/** What a fund holds and owes today. What belongs to a crew that has no upkeep still counts. */
export function worthOf(state: State, books: Books): Worth {
  const isResting = ({ crewId }: { crewId: Id }): boolean => {
    const crew = state.crews.get(crewId)
    return crew !== undefined && !isBilled(crew) && fundHolder(state, crew).id === books.fundId
  }
  const all = <Each extends { crewId: Id }>(active: Each[], records: ReadonlyMap<Id, Each>): Each[] => [
    ...active,
    ...[...records.values()].filter(isResting),
  ]
  return {
    balance: fundOf(state, books.fundId).balance,
    invested: sum(all(books.investments, state.investments), (each) => each.principal),
    debt: sum(all(books.debts, state.debts), (each) => Math.max(0, each.balance)),
    arrears: sum(all(books.arrears, state.arrears), (each) => each.cents),
  }
}
