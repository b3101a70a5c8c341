import { NAMED, type NamedCollection } from '../campaign/collections'
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { withoutSecrets } from '../notes/markdown/secrets'
import { FOR_PLAYERS, innerNames } from './collections'
import type { Naming, Secrecy, Visibility } from './kinds'
import { detailOf, type InnerName, type NameRule } from './rules'

export type NamedRecord = { id: Id; name: string; formerNames?: string[] } & Partial<Secrecy>

/** Anything that has a name, and how much of it the players see. */
export interface Named {
  record: NamedRecord
  /** Null for an inner name. */
  collection: NamedCollection | null
  rule: NameRule<NamedRecord>
  visibility: Visibility
}

const innerRule = ({ ownerId, standIn }: InnerName): NameRule<NamedRecord> => ({
  visibility: (_, of) => (ownerId ? detailOf(of(ownerId)) : 'open'),
  standIn,
  address: () => (ownerId ? `/crews/${ownerId}` : '/settings'),
})

/** An id that is not here counts as Secret. */
export function namedIn(state: State): ReadonlyMap<Id, Named> {
  const named = new Map<Id, Named>()
  const add = (record: NamedRecord, collection: Named['collection'], rule: Named['rule']): void => {
    // Something that has come back outranks its tombstone.
    if (collection === 'tombstones' && named.has(record.id)) return
    named.set(record.id, { record, collection, rule, visibility: 'secret' })
  }
  for (const collection of NAMED)
    for (const record of state[collection].values())
      add(record, collection, FOR_PLAYERS[collection] as unknown as Named['rule'])
  for (const inner of innerNames(state)) add(inner, null, innerRule(inner))

  // Marked before its rule runs, so that records which lead back to one another come out Secret.
  const settled = new Set<Id>()
  function of(id: Id): Visibility {
    const each = named.get(id)
    if (each && !settled.has(id)) {
      settled.add(id)
      each.visibility = each.rule.visibility(each.record, of, state)
    }
    return each?.visibility ?? 'secret'
  }
  for (const id of named.keys()) of(id)
  return named
}

/** What is deleted is never revealed. */
const LIVING = NAMED.filter((name) => name !== 'tombstones')

export function livingRecord(state: State, id: Id): Pick<Named, 'record' | 'rule'> | undefined {
  const collection = LIVING.find((name) => state[name].has(id))
  const record = collection && state[collection].get(id)
  return record && { record, rule: FOR_PLAYERS[collection] as unknown as Named['rule'] }
}

/** As `namedIn` gives it, without going through the whole campaign. Records that lead back to one another are Secret. */
export function visibilityOf(state: State, id: Id, path: readonly Id[] = []): Visibility {
  const found = path.includes(id) ? undefined : livingRecord(state, id)
  return (
    found?.rule.visibility(found.record, (other) => visibilityOf(state, other, [...path, id]), state) ??
    'secret'
  )
}

/** What the players would call it. A name can hold a secret passage, as any text can. */
export const publicName = ({ record, visibility }: Pick<Named, 'record' | 'visibility'>): string =>
  withoutSecrets((visibility === 'known' && record.coverName?.trim()) || record.name)

export const namingOf = ({ rule, record }: Named): Naming => rule.naming?.(record) ?? 'plain'
