import type { Collection } from '../../campaign/collections'
import type { AnyRecord } from '../../campaign/state'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { byAge } from '../../core/lists'
import { idsInUse } from '../../core/inUse'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { exclusiveMembers } from '../../crews/commands/crews'
import type { Crew } from '../../crews/schema'
import type { Experience } from '../../experience/schema'

export const lasting = ({ temporary, ...crew }: Crew): Crew => crew

export const keepCrew: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    const crew = tx.get('crews', crewId)
    if (!crew.temporary) refuse(`${crew.name} is kept already.`)
    tx.put('crews', lasting(crew))
    tx.log({ kind: 'crewKept', crewId })
  },
}

/** Owing a roll, and the training that its template gave it, are part of any fight. */
const isWork = (collection: Collection, record: AnyRecord): boolean =>
  collection === 'experience' ? (record as Experience).log.length > 0 : collection !== 'prompts'

/** The crews and members that something belongs to or names, such as gear, a fund, a job or an NPC. */
const idsWorkedOn = (tx: Transaction): Set<Id> =>
  new Set([
    ...idsInUse(tx, 'crews', isWork),
    ...idsInUse(tx, 'people', (collection, record) => collection !== 'crews' && isWork(collection, record)),
  ])

/** Removes the crews that were made for a fight. One that the GM has put work into since is kept. */
export function dismissTemporary(tx: Transaction): void {
  const crews = tx.all('crews').filter(({ temporary }) => temporary)
  if (crews.length === 0) return
  const used = idsWorkedOn(tx)
  const crewIds: Id[] = []
  for (const crew of byAge(crews)) {
    const { id: crewId, role, notes, parentId, factionId } = crew
    const people = exclusiveMembers(tx.state, crewId)
    const hasOwnPeople = people.some((id) => used.has(id) || tx.get('people', id).stockName === undefined)
    if (used.has(crewId) || role !== 'opposition' || notes || parentId || factionId || hasOwnPeople) {
      tx.put('crews', lasting(crew))
      tx.notify({ kind: 'crewKept', crewId })
    } else {
      crewIds.push(crewId)
      tx.softDelete('crews', crewId)
      tx.softDelete('people', people)
    }
  }
  if (crewIds.length > 0) tx.notify({ kind: 'crewsDismissed', crewIds })
}
