import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { nameKey } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Stance } from '../kinds'
import type { Faction } from '../schema'
import { SECRET, type Secrecy } from '../../players/kinds'

export type FactionEdit = Partial<Pick<Faction, 'name' | 'kind' | keyof Secrecy | 'notes'>>

/** A member's religion and a crew file both find a faction by its name. */
function mustBeUnique(tx: Transaction, name: string, ownId?: Id): void {
  const key = nameKey(name)
  for (const other of tx.state.factions.values())
    if (other.id !== ownId && nameKey(other.name) === key)
      refuse(`There is already a faction named ${other.name}.`)
}

export function addFaction(tx: Transaction, id: Id, fields: FactionEdit & { name: string }): void {
  mustBeUnique(tx, fields.name)
  tx.put('factions', { id, kind: 'other', ...SECRET, notes: '', ties: [], ...fields })
}

export const createFaction: Command<FactionEdit & { name: string }, Id> = {
  run(tx, fields) {
    const id = tx.newId()
    addFaction(tx, id, fields)
    tx.log({ kind: 'factionCreated', factionId: id })
    return id
  },
}

export const editFaction: Command<{ factionId: Id; fields: FactionEdit }> = {
  run(tx, { factionId, fields }) {
    if (fields.name !== undefined) mustBeUnique(tx, fields.name, factionId)
    tx.patch('factions', factionId, fields)
    tx.log({ kind: 'factionChanged', factionId })
  },
}

/** An optional field is left out and never undefined, as it is in a file. */
function withField<Item extends object, Key extends keyof Item>(
  record: Item,
  key: Key,
  value: Item[Key] | null,
): Item {
  const { [key]: dropped, ...others } = record
  return (value === null ? others : { ...others, [key]: value }) as Item
}

/** Null for the usual strength. */
export const setStrength: Command<{ factionId: Id; strength: number | null }> = {
  run(tx, { factionId, strength }) {
    tx.put('factions', withField(tx.get('factions', factionId), 'strength', strength))
    tx.log({ kind: 'factionChanged', factionId })
  },
}

/** Whoever leads a faction belongs to it. */
export const setLeader: Command<{ factionId: Id; leaderId: Id | null }> = {
  run(tx, { factionId, leaderId }) {
    if (leaderId && tx.get('npcs', leaderId).factionId !== factionId)
      tx.patch('npcs', leaderId, { factionId })
    tx.put('factions', withField(tx.get('factions', factionId), 'leaderId', leaderId))
    tx.log({ kind: 'factionLed', factionId, leaderId })
  },
}

export const setCrewFaction: Command<{ crewId: Id; factionId: Id | null }> = {
  run(tx, { crewId, factionId }) {
    if (factionId) tx.get('factions', factionId)
    tx.put('crews', withField(tx.get('crews', crewId), 'factionId', factionId))
    tx.log({ kind: 'crewAffiliated', crewId, factionId })
  },
}

export const deleteFaction: Command<{ factionId: Id }> = {
  run(tx, { factionId }) {
    tx.log({ kind: 'factionDeleted', factionId })
    tx.softDelete('factions', factionId)
  },
}

/** Ties are mutual. A null stance ends one. */
export const tieFactions: Command<{ factionId: Id; otherId: Id; stance: Stance | null }> = {
  run(tx, { factionId, otherId, stance }) {
    if (factionId === otherId) refuse('A faction cannot be its own ally or rival.')
    const tie = (ownId: Id, toId: Id): void => {
      const others = tx.get('factions', ownId).ties.filter((each) => each.factionId !== toId)
      tx.patch('factions', ownId, { ties: stance ? [...others, { factionId: toId, stance }] : others })
    }
    tie(factionId, otherId)
    tie(otherId, factionId)
    tx.log({ kind: 'factionsTied', factionId, otherId, stance })
  },
}
