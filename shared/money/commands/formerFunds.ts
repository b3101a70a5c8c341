import type { RecordKey, State } from '../../campaign/state'
import { byAge } from '../../core/lists'
import type { Transaction } from '../../core/transaction'
import type { Crew } from '../../crews/schema'
import { fundHolder, fundOf, pageId } from '../funds'
import { entriesOf, pageKeys, post, transferHalves, writeEntries } from './post'

/** The sub-crews that gave up a fund, and keep its history. */
const formerHolders = (state: State): Crew[] =>
  byAge([...state.crews.values()].filter((crew) => !crew.ownFund && state.funds.has(crew.id)))

/** What `emptyFormerFunds` needs loaded, when `month` is the open one. */
export const formerFundKeys = (state: State, month: number = state.campaign.month): RecordKey[] =>
  formerHolders(state).flatMap(({ id }) => [['ledger', pageId(id, month)], ...pageKeys(state, id, month)])

/** A change to such a fund's history would leave money where nothing counts it, so the difference is handed over too. */
export function emptyFormerFunds(tx: Transaction): void {
  for (const crew of formerHolders(tx.before)) {
    const { balance } = fundOf(tx.state, crew.id)
    if (balance === 0) continue
    const [sent, received] = transferHalves(tx, crew.id, fundHolder(tx.state, crew).id, balance)
    writeEntries(tx, crew.id, tx.month, [...entriesOf(tx, crew.id, tx.month), sent])
    post(tx, crew.id, [received])
  }
}
