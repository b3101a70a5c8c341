import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import { blankNpc } from '../blank'
import type { Npc } from '../schema'
import { mustNotBeUnmasked } from './unmasking'

export type NpcEdit = Partial<Omit<Npc, 'id' | 'portraitId' | 'memberId' | 'formerNames'>>

function checkReferences(tx: Transaction, { factionId, placeId }: Npc): void {
  if (factionId) tx.get('factions', factionId)
  if (placeId) tx.get('places', placeId)
}

/** Their roster row follows a new name or portrait, unless it has been given its own. */
function change(tx: Transaction, npcId: Id, fields: Partial<Npc>): Npc {
  const [before, npc] = [tx.get('npcs', npcId), tx.patch('npcs', npcId, fields)]
  const member = tx.find('people', npc.memberId ?? '')
  // Players read rosters, so no secret name is copied there.
  if (member?.name === before.name && before.visibility === 'open' && npc.visibility === 'open')
    tx.patch('people', member.id, { name: npc.name })
  if (member?.portraitId === before.portraitId) tx.patch('people', member.id, { portraitId: npc.portraitId })
  return npc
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
    checkReferences(tx, change(tx, npcId, fields))
    tx.log({ kind: 'npcChanged', npcId })
  },
}

export const setNpcPortrait: Command<{ npcId: Id; image: string | null }> = {
  run(tx, { npcId, image }) {
    const portraitId = image === null ? null : tx.put('pictures', { id: tx.newId(), image }).id
    change(tx, npcId, { portraitId })
    tx.log({ kind: 'npcChanged', npcId })
  },
}

/** Their roster row, if they have one, stays. */
export const deleteNpc: Command<{ npcId: Id }> = {
  run(tx, { npcId }) {
    mustNotBeUnmasked(tx, tx.get('npcs', npcId))
    tx.log({ kind: 'npcDeleted', npcId })
    tx.softDelete('npcs', npcId)
  },
}
