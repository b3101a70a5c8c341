import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { clampReputation, firstImpression, reputationOf } from '../reputation'
import type { Cause } from '../schema'

export interface Cell {
  crewId: Id
  factionId: Id
}

export interface Reason {
  note?: string
  shared?: boolean
  cause?: Cause
}

/** The only writer of a reputation, so that each change has its line of history. Null is not met. */
export function writeReputation(
  tx: Transaction,
  { crewId, factionId }: Cell,
  value: number | null,
  { note = '', shared = false, cause }: Reason = {},
): void {
  tx.get('crews', crewId)
  tx.get('factions', factionId)
  const from = reputationOf(tx.state, crewId, factionId)
  // Adding 0 turns a typed −0 into the 0 that a file can hold.
  const to = value === null ? null : value + 0
  if (from === to) return

  const { [factionId]: replaced, ...others } = tx.find('standings', crewId)?.values ?? {}
  tx.put('standings', { id: crewId, values: to === null ? others : { ...others, [factionId]: to } })
  const change = { factionId, from, to, note, shared, ...(cause && { cause }) }
  const earlier = tx.find('standingHistory', crewId)?.changes ?? []
  tx.put('standingHistory', { id: crewId, changes: [...earlier, { month: tx.today.month, ...change }] })
  tx.log({ kind: 'reputationChanged', crewId, ...change })
}

/** Records a first meeting at the value that appearance suggests, and returns that value. */
export function meet(tx: Transaction, cell: Cell, reason: Reason = {}): number {
  const crew = tx.get('crews', cell.crewId)
  const { value, style } = firstImpression(tx.state, crew, tx.get('factions', cell.factionId))
  writeReputation(tx, cell, value, { ...reason, cause: { kind: 'appearance', subjectId: style.id } })
  return value
}

/** Moves a reputation, after a first meeting if there has been none. Returns the change that held. */
export function shiftReputation(tx: Transaction, cell: Cell, change: number, reason: Reason): number {
  if (!Number.isInteger(change)) refuse('A change of reputation must be a whole number.')
  const from = reputationOf(tx.state, cell.crewId, cell.factionId) ?? meet(tx, cell)
  const to = clampReputation(from + change)
  writeReputation(tx, cell, to, reason)
  return to - from
}
