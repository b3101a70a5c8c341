import type { Cascade } from '../core/cascade'
import { picturesInRecords } from './holdings'

export const vaultCascade: Cascade = {
  // A page that becomes a record takes its pictures into that record's notes.
  picturesHeld: (tx) => picturesInRecords(tx.state),
}
