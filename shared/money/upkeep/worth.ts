import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { sum } from '../../core/lists'
import { fundHolder, fundOf } from '../funds'
import { type Books, isBilled } from './books'

export type Worth = Record<'balance' | 'invested' | 'debt' | 'arrears', number>

/** What some funds hold and owe today, in all. What belongs to a crew that has no upkeep still counts. */
export function worthOf(state: State, funds: readonly Books[]): Worth {
  const fundIds = new Set(funds.map(({ fundId }) => fundId))
  const isResting = ({ crewId }: { crewId: Id }): boolean => {
    const crew = state.crews.get(crewId)
    return crew !== undefined && !isBilled(crew) && fundIds.has(fundHolder(state, crew).id)
  }
  const all = <Each extends { crewId: Id }>(
    activeIn: (books: Books) => Each[],
    records: ReadonlyMap<Id, Each>,
  ): Each[] => [...funds.flatMap(activeIn), ...[...records.values()].filter(isResting)]
  const investments = all((books) => books.investments, state.investments)
  const debts = all((books) => books.debts, state.debts)
  const arrears = all((books) => books.arrears, state.arrears)
  return {
    balance: sum(fundIds, (id) => fundOf(state, id).balance),
    invested: sum(investments, (each) => each.principal),
    debt: sum(debts, (each) => Math.max(0, each.balance)),
    arrears: sum(arrears, (each) => each.cents),
  }
}
