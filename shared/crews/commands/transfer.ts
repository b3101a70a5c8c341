import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { crewLeftFor } from '../family'
import { hasMember, hasMembers, headsOf } from '../roster'
import type { Selection } from './members'
import { discharge, enlist, pickHeads } from './rows'

/** Moves people from one crew to another. They stay in any crew that is above both. */
export const transferMembers: Command<Selection & { fromId: Id; toId: Id }> = {
  run(tx, { fromId, toId, personIds, heads }) {
    const [from, to] = [tx.get('crews', fromId), tx.get('crews', toId)]
    if (!hasMembers(from, personIds)) refuse(`They do not serve in ${from.name}.`)
    if (to.archived) refuse(`${to.name} is archived. Bring it back first.`)
    const left = crewLeftFor(tx.state, from, to)
    const movable = left ? personIds : personIds.filter((id) => !hasMember(to, id))
    if (movable.length === 0) refuse(`They already serve in ${to.name}.`)

    const ids = pickHeads(tx, movable, heads)
    const moved = headsOf(ids.map((id) => tx.get('people', id)))
    tx.log({ kind: 'memberMoved', crewId: fromId, toId, personId: ids[0] as Id, heads: moved })
    if (left) discharge(tx, left.id, ids)
    enlist(tx, toId, ids)
  },
}
