import type { State } from '../../campaign/state'
import { byAge } from '../../core/lists'
import type { Transaction } from '../../core/transaction'
import type { Crew } from '../../crews/schema'
import { fundHolder, fundOf } from '../funds'
import { entriesOf, post, transferHalves, writeEntries } from './post'

/** The sub-crews that gave up a fund, and keep its history. */
const formerHolders = (state: State): Crew[] =>
  byAge([...state.crews.values()].filter((crew) => !crew.ownFund && state.funds.has(crew.id)))

/** A change to such a fund's history would leave money where nothing counts it, so the difference is handed over too. */
export function emptyFormerFunds(tx: Transaction): void {
  // While months are reopened, it only lacks the upkeep that it will pay again.
  if (tx.state.reopenings.size > 0) return
  for (const crew of formerHolders(tx.before)) {
    const { balance } = fundOf(tx.state, crew.id)
    if (balance === 0) continue
    const [sent, received] = transferHalves(tx, crew.id, fundHolder(tx.state, crew).id, balance)
    writeEntries(tx, crew.id, tx.month, [...entriesOf(tx, crew.id, tx.month), sent])
    post(tx, crew.id, [received])
  }
}
