import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { addMember, joinCrew } from '../../crews/commands/members'
import { rosterNameOf } from '../npcs'

/** The NPC stays, with their faction and relations, and gains a roster row. They never gain a second one. */
export const enlistNpc: Command<{ npcId: Id; crewId: Id }> = {
  run(tx, { npcId, crewId }) {
    const npc = tx.get('npcs', npcId)
    if (npc.memberId) return joinCrew.run(tx, { crewId, personIds: [npc.memberId] })
    const fields = { name: rosterNameOf(npc), portraitId: npc.portraitId, ...npc.scores }
    tx.patch('npcs', npcId, { memberId: addMember.run(tx, { crewId, fields }) })
  },
}
