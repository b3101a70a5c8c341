import type { RecordKey, State } from '../campaign/state'
import type { Transaction } from './transaction'

/** A change that a GM can make: a pure function of state, input and dice, which may refuse. */
export interface Command<Input, Result = void> {
  /** Archived records to load ahead. Any others load when asked for, and `run` starts over, so only slow commands need this. */
  loads?(state: State, input: Input): RecordKey[]
  run(tx: Transaction, input: Input): Result
}
