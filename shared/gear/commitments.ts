import type { State } from '../campaign/state'
import type { Commitment } from '../core/commitment'
import type { Id } from '../core/fields'

/** Each license, and being the one person picked to answer for gear. */
export function gearCommitments(state: State, personIds: ReadonlySet<Id>): Commitment[] {
  const licensed = [...state.licenses.values()]
    .filter(({ holderId }) => personIds.has(holderId))
    .map(({ id, name, holderId }) => ({
      personId: holderId,
      subjectId: id,
      text: `holding ${name}`,
      personal: true,
    }))
  const owning = new Map<Id, Commitment>()
  for (const { id, ownerId } of state.gear.values())
    if (ownerId && personIds.has(ownerId) && state.people.get(ownerId)?.count === 1)
      owning.set(ownerId, { personId: ownerId, subjectId: id, text: 'answering for gear', personal: true })
  return [...licensed, ...owning.values()]
}
