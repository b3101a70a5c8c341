import type { RecordKey, State } from '../campaign/state'
import type { Id } from './fields'
import type { Transaction } from './transaction'

/** How one part of the campaign follows changes to the people, crews and factions that it refers to. */
export interface Cascade {
  /** Some heads of `fromId` now stand in the new row `toId`, with the same memberships. */
  rowSplit?(tx: Transaction, fromId: Id, toId: Id): void
  joined?(tx: Transaction, crewId: Id, personId: Id): void
  left?(tx: Transaction, crewId: Id, personId: Id): void
  /** `people` maps each member to their copy. */
  crewCopied?(tx: Transaction, fromId: Id, toId: Id, people: ReadonlyMap<Id, Id>): void
  // These run before the record goes, and must clear or reassign every live reference to it.
  personDeleted?(tx: Transaction, personId: Id): void
  crewDeleted?(tx: Transaction, crewId: Id): void
  factionDeleted?(tx: Transaction, factionId: Id): void
  /** The archived records that `crewCopied` and `crewDeleted` touch. */
  crewLoads?(state: State, crewId: Id): RecordKey[]
  /** Runs after every command, to compare `tx.before` with `tx.state`. Must be cheap when nothing of its own changed. */
  settle?(tx: Transaction): void
}
