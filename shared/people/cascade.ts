import type { Cascade } from '../core/cascade'
import { byAge } from '../core/lists'
import { trueNameOnRoster } from './npcs'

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

  /** A copy of their row takes the place of one that is deleted, so that its name stays theirs to reveal. */
  settle(tx) {
    if (tx.state.npcs === tx.before.npcs || tx.state.people === tx.before.people) return
    for (const was of tx.before.npcs.values()) {
      const name = tx.find('npcs', was.id)?.memberId === null && trueNameOnRoster(tx.before, was)
      const [copy] = name ? byAge(tx.all('people').filter((each) => each.name === name)) : []
      if (copy) tx.patch('npcs', was.id, { memberId: copy.id })
    }
  },

  arriving: {
    /** Someone whom the campaign has stays as they are, but takes up the roster row if they have none. */
    npcs(tx, npc) {
      const known = tx.before.npcs.get(npc.id)
      if (!known) return npc
      return known.memberId || !npc.memberId ? known : { ...known, memberId: npc.memberId }
    },
  },
}
