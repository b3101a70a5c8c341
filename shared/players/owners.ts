import type { Change } from '../campaign/state'
import type { Id } from '../core/fields'

export type Owned = Partial<Record<'crewId' | 'parentId' | 'factionId' | 'npcId', Id | null>>

/** What hides a record by being Secret itself. A place is not hidden by the one around it, nor an NPC by a faction. */
export function hiddenBy(collection: Change['collection'] | null | undefined, record: Owned): Id | null {
  if (collection === 'crews') return record.parentId ?? null
  return (collection === 'goals' ? (record.factionId ?? record.npcId) : record.crewId) ?? null
}
