import type { RecordKey, State } from '../campaign/state'
import type { Transaction } from './transaction'

/** A change that a GM can make: a pure function of state, input and dice, which may refuse. */
export interface Command<Input, Result = void> {
  /** The archived records that `run` reads or writes. Live ones need no mention. */
  loads?(state: State, input: Input): RecordKey[]
  run(tx: Transaction, input: Input): Result
}
