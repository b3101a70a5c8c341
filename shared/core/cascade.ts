import type { Collection } from '../campaign/collections'
import type { Records, State } from '../campaign/state'
import type { JournalEvent, LineSecrecy } from '../journal/schema'
import type { Origin } from '../money/ledgerSchema'
import type { Decision, Due } from '../time/due'
import type { GameDate } from '../time/schema'
import type { Commitment } from './commitment'
import type { Id } from './fields'
import type { Transaction } from './transaction'

/** The game rules by which a subject follows changes elsewhere. A declared reference needs nothing here. */
export interface Cascade {
  /** Some heads of `fromId` now stand in the new row `toId`, with the same memberships. */
  rowSplit?(tx: Transaction, fromId: Id, toId: Id): void
  /** What holds these rows, so that the least committed heads are picked first and new ones inherit nothing. */
  commitments?(state: State, personIds: ReadonlySet<Id>): Commitment[]
  joined?(tx: Transaction, crewId: Id, personIds: readonly Id[]): void
  left?(tx: Transaction, crewId: Id, personIds: readonly Id[]): void
  /** `people` maps each member to their copy. */
  crewCopied?(tx: Transaction, fromId: Id, toId: Id, people: ReadonlyMap<Id, Id>): void
  /** A ledger entry about `origin.subjectId` was corrected or deleted, which added this to its amount. */
  entryCorrected?(tx: Transaction, origin: Origin, added: number): void
  /** Runs before a record is deleted, and before the references to it are followed. */
  deleting?: { [Name in Collection]?: (tx: Transaction, id: Id) => void }
  /** Adjusts a record from a crew file, whose ids and months are already this campaign's. */
  arriving?: {
    [Name in Collection]?: (tx: Transaction, record: Records[Name]) => Records[Name]
  }
  /** What it has on the calendar from `from` to `to`, both included. Anything outside them is dropped. */
  due?(state: State, from: GameDate, to: GameDate): Due[]
  /**
   * Today has moved from `from` to `to`: the days before `to` have ended, and `to` has begun. Each day is in
   * just one call, and a call ends on every date that `due` lists, and on the day after. `reached` is what falls on `to`.
   */
  daysPassed?(tx: Transaction, from: GameDate, to: GameDate, reached: readonly Due[]): void
  /** Runs once for each month, after its first closing, while today is still its last day. */
  monthEnded?(tx: Transaction, month: number): void
  /** What the GM must settle before time passes. Closing months by hand does not wait for it. */
  decisions?(state: State): Decision[]
  /** The pictures that its records which load on demand refer to. Only those of `among` matter. */
  picturesHeld?(tx: Transaction, among: readonly Id[]): Id[]
  /** What an event's journal line keeps of how things stand once its command has settled. */
  lineSecrecy?(state: State, event: JournalEvent): LineSecrecy
  /** Runs after every command, to compare `tx.before` with `tx.state`. Must be cheap when nothing of its own changed. */
  settle?(tx: Transaction): void
}
