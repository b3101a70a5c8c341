import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { reputationOf } from '../reputation'
import { type Cell, meet, shiftReputation, writeReputation } from './standing'

interface Note {
  note?: string
  shared?: boolean
}

/** Starts where the crew's appearance suggests. To overrule that, set the reputation instead. */
export const meetFaction: Command<Cell & Note> = {
  run(tx, { note, shared, ...cell }) {
    if (reputationOf(tx.state, cell.crewId, cell.factionId) !== null) refuse('They have met already.')
    meet(tx, cell, { note, shared })
  },
}

/** Null goes back to not met. Returns how far an existing reputation moved. */
export const setReputation: Command<Cell & Note & { value: number | null }, number> = {
  run(tx, { value, note, shared, ...cell }) {
    const from = reputationOf(tx.state, cell.crewId, cell.factionId)
    writeReputation(tx, cell, value, { note, shared })
    return from === null || value === null ? 0 : value - from
  },
}

/** A block of cells at once, as pasted from a spreadsheet. */
export const setReputations: Command<{ cells: readonly (Cell & { value: number | null })[] }> = {
  run(tx, { cells }) {
    for (const { value, ...cell } of cells) writeReputation(tx, cell, value)
  },
}

/** Returns how far it moved, once clamped. */
export const changeReputation: Command<Cell & Note & { change: number }, number> = {
  run: (tx, { change, note, shared, ...cell }) => shiftReputation(tx, cell, change, { note, shared }),
}

/** Carries a change with one faction over to those of its allies and rivals that the GM picked. */
export const applyKnockOns: Command<Cell & { changes: readonly { factionId: Id; change: number }[] }> = {
  run(tx, { crewId, factionId: sourceId, changes }) {
    const { name, ties } = tx.get('factions', sourceId)
    const stances = new Map(ties.map((tie) => [tie.factionId, tie.stance]))
    for (const { factionId, change } of changes) {
      const kind =
        stances.get(factionId) ??
        refuse(`${tx.get('factions', factionId).name} is neither an ally nor a rival of ${name}.`)
      shiftReputation(tx, { crewId, factionId }, change, { cause: { kind, subjectId: sourceId } })
    }
  },
}

/** Gives a change its reason after the fact. `index` counts through the crew's whole history. */
export const explainReputation: Command<Note & { crewId: Id; index: number }> = {
  run(tx, { crewId, index, ...fields }) {
    const { changes } = tx.get('standingHistory', crewId)
    const change = changes[index] ?? refuse('That change is no longer in the history.')
    const { note = change.note, shared = change.shared } = fields
    tx.put('standingHistory', { id: crewId, changes: changes.with(index, { ...change, note, shared }) })
    tx.log({ kind: 'reputationExplained', crewId, factionId: change.factionId, note, shared })
  },
}
