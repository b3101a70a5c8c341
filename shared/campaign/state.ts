import type { z } from 'zod'
import type { Id } from '../core/fields'
import type { ArchivedCollection, Collection, LiveCollection } from './collections'
import type { Campaign } from './schema'
import type { SCHEMAS } from './schemas'

export type Records = { [Name in keyof typeof SCHEMAS]: z.infer<(typeof SCHEMAS)[Name]> }
export type AnyRecord = Records[keyof Records]

/** A collection's order means nothing, and changes with undo and restart: sort before use. */
type Collections<Names extends Collection> = { readonly [Name in Names]: ReadonlyMap<Id, Records[Name]> }

export type State = {
  readonly campaign: Campaign
} & Collections<LiveCollection>
/** A campaign with nothing left in storage, as a file holds it. */
export type WholeCampaign = State & Collections<ArchivedCollection>

export type RecordKey = readonly [collection: ArchivedCollection, id: Id]

/** One record before and after a command. Null where it did not exist. */
export interface Change {
  collection: keyof Records
  id: Id
  before: AnyRecord | null
  after: AnyRecord | null
}

/** Builds a state from each collection's records. */
export function assemble<Name extends Collection>(
  campaign: Campaign,
  names: readonly Name[],
  recordsOf: (name: Name) => readonly AnyRecord[],
): { campaign: Campaign } & Collections<Name> {
  const maps = names.map((name) => [name, new Map(recordsOf(name).map((record) => [record.id, record]))])
  return { campaign, ...Object.fromEntries(maps) }
}

/** Applies changes to the collections that `state` holds. Whatever is untouched keeps its identity. */
export function applyChanges<Held extends State>(state: Held, changes: readonly Change[]): Held {
  const next: Record<string, unknown> = { ...state }
  const copied = new Set<string>()
  for (const { collection, id, after } of changes) {
    if (collection === 'campaign') next.campaign = after
    else if (collection in state) {
      if (!copied.has(collection)) next[collection] = new Map(next[collection] as Map<Id, AnyRecord>)
      copied.add(collection)
      const records = next[collection] as Map<Id, AnyRecord>
      if (after) records.set(id, after)
      else records.delete(id)
    }
  }
  return copied.size > 0 || next.campaign !== state.campaign ? (next as Held) : state
}

export const invert = (changes: readonly Change[]): Change[] =>
  changes.map((change) => ({ ...change, before: change.after, after: change.before }))

/** Two runs of changes as one, for steps that undo together. */
export function mergeChanges(first: readonly Change[], second: readonly Change[]): Change[] {
  const merged = new Map<string, Change>()
  for (const change of [...first, ...second]) {
    const key = `${change.collection}/${change.id}`
    merged.set(key, { ...change, before: (merged.get(key) ?? change).before })
  }
  return [...merged.values()]
}
