import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import { blankNpc } from '../blank'
import type { Npc } from '../schema'

export type NpcEdit = Partial<Omit<Npc, 'id' | 'portraitId' | 'memberId' | 'formerNames'>>

function checkReferences(tx: Transaction, { factionId, placeId }: Npc): void {
  if (factionId) tx.get('factions', factionId)
  if (placeId) tx.get('places', placeId)
}

export const createNpc: Command<NpcEdit & { name: string }, Id> = {
  run(tx, fields) {
    const npc = tx.put('npcs', { ...blankNpc(tx.newId(), fields.name), ...fields })
    checkReferences(tx, npc)
    tx.log({ kind: 'npcCreated', npcId: npc.id })
    return npc.id
  },
}

export const editNpc: Command<{ npcId: Id; fields: NpcEdit }> = {
  run(tx, { npcId, fields }) {
    checkReferences(tx, tx.patch('npcs', npcId, fields))
    tx.log({ kind: 'npcChanged', npcId })
  },
}

export const setNpcPortrait: Command<{ npcId: Id; image: string | null }> = {
  run(tx, { npcId, image }) {
    const portraitId = image === null ? null : tx.put('pictures', { id: tx.newId(), image }).id
    tx.patch('npcs', npcId, { portraitId })
    tx.log({ kind: 'npcChanged', npcId })
  },
}

/** Their roster row, if they have one, stays. */
export const deleteNpc: Command<{ npcId: Id }> = {
  run(tx, { npcId }) {
    tx.log({ kind: 'npcDeleted', npcId: tx.get('npcs', npcId).id })
    tx.softDelete('npcs', npcId)
  },
}
