import type { State } from '../../model/state'
import { sum } from '../collections'
import { fundOf } from '../funds'
import type { Books } from './books'

export type Worth = Record<'balance' | 'invested' | 'debt' | 'arrears', number>

/** What a fund holds and owes today. */
export function worthOf(state: State, books: Books): Worth {
  return {
    balance: fundOf(state, books.fundId).balance,
    invested: sum(books.investments, (each) => each.principal),
    debt: sum(books.debts, (each) => Math.max(0, each.balance)),
    arrears: sum(books.arrears, (each) => each.cents),
  }
}
