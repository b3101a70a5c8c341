import type { Cascade } from '../core/cascade'
import { byAge } from '../core/lists'

export const peopleCascade: Cascade = {
  commitments: (state, personIds) =>
    [...state.npcs.values()].flatMap(({ id, name, memberId }) =>
      memberId && personIds.has(memberId)
        ? { personId: memberId, subjectId: id, text: `known as ${name}`, personal: true }
        : [],
    ),

  crewCopied(tx, fromId, toId) {
    for (const contact of byAge(tx.all('contacts').filter(({ crewId }) => crewId === fromId)))
      tx.put('contacts', { ...contact, id: tx.newId(), crewId: toId })
  },

  arriving: {
    /** Someone whom the campaign has stays as they are. */
    npcs: (tx, npc) => tx.before.npcs.get(npc.id) ?? npc,
  },
}
