import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import type { Person } from '../../crews/personSchema'
import type { Crew } from '../../crews/schema'
import { handovers } from '../handovers'
import type { Gear, License } from '../schema'

/** The crews whose gear this command may have moved, found from its changes alone. */
function affectedCrews(tx: Transaction): Set<Id> {
  const crewIds = new Set<Id>()
  const personIds = new Set<Id>()
  for (const { collection, id, before, after } of tx.changes) {
    if (collection === 'people') {
      const [was, is] = [before, after] as (Person | null)[]
      if (was?.lc !== is?.lc || (was?.state === 'dead') !== (is?.state === 'dead')) personIds.add(id)
    } else if (collection === 'licenses') {
      const [was, is] = [before, after] as (License | null)[]
      if (was?.lapsed !== is?.lapsed || was?.lc !== is?.lc || was?.holderId !== is?.holderId)
        for (const license of [was, is]) if (license) personIds.add(license.holderId)
    } else if (collection === 'crews') {
      if ((before as Crew | null)?.members !== (after as Crew | null)?.members) crewIds.add(id)
    } else if (collection === 'gear') {
      // Picking an owner is the GM's own doing, and needs no notice.
      const [was, is] = [before, after] as (Gear | null)[]
      if (was && is && was.lc !== is.lc) crewIds.add(is.crewId)
    }
  }
  if (personIds.size > 0)
    for (const crew of tx.state.crews.values())
      if (crew.members.some(({ personId }) => personIds.has(personId))) crewIds.add(crew.id)
  return crewIds
}

/** Tells the GM what changed hands or turned illegal, whatever the command was. */
export function noticeHandovers(tx: Transaction): void {
  if (tx.before.gear.size === 0) return
  const crewIds = affectedCrews(tx)
  if (crewIds.size === 0) return
  for (const handover of handovers(tx.before, tx.state, crewIds))
    tx.notify({ kind: 'gearPassed', ...handover })
}
