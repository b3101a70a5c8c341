// IndexedDB charges by the value, and launch reads every live record. So a live collection is stored as a few shelves,
// each holding its records' JSON as a campaign file does. An archived record has a value to itself.
import type { Change } from '@shared/campaign/state'
import { isLive } from '@shared/campaign/collections'
import type { Id } from '@shared/core/fields'
import { hashOf } from '@shared/core/hash'
import { groupBy } from '@shared/core/lists'
import { RECORD_SEPARATOR } from '@shared/formats/campaignText'
import { db, recordKey } from './database'

/** With more, launch is slower, and with fewer, a change rewrites more. Changing it needs a migration. */
const SHELVES = 16

export type Key = Pick<Change, 'collection' | 'id'>
/** A record's JSON, or null if it is removed. */
export type Stored = Key & { json: string | null }

type Shelf = Map<Id, string>

const isShelved = ({ collection }: Key): boolean => collection !== 'campaign' && isLive(collection)

const placeOf = (campaignId: Id, key: Key): string =>
  recordKey(campaignId, key.collection, isShelved(key) ? String((hashOf(key.id) >>> 8) % SHELVES) : key.id)

/** JSON holds no line break of its own, so the separator is never inside a record. */
const shelfFrom = (text: string | undefined): Shelf =>
  new Map(text?.split(RECORD_SEPARATOR).map((json) => [JSON.parse(json).id, json]))

/** Each record's JSON as it is stored now. */
export async function readStored(campaignId: Id, keys: readonly Key[]): Promise<(string | undefined)[]> {
  const places = [...groupBy(keys, (key) => placeOf(campaignId, key))]
  const texts = await db.records.bulkGet(places.map(([place]) => place))
  const found = new Map<Key, string | undefined>()
  for (const [at, [, together]] of places.entries()) {
    const shelf = together.some(isShelved) && shelfFrom(texts[at])
    for (const key of together) found.set(key, shelf ? shelf.get(key.id) : texts[at])
  }
  return keys.map((key) => found.get(key))
}

/** Call it inside `writing`. */
export async function writeStored(campaignId: Id, records: readonly Stored[]): Promise<void> {
  const places = [...groupBy(records, (record) => placeOf(campaignId, record))]
  const shelves = places.flatMap(([place, together]) => (together.some(isShelved) ? place : []))
  const texts = await db.records.bulkGet(shelves)
  const before = new Map(shelves.map((place, at) => [place, texts[at]]))

  const [kept, emptied] = [new Map<string, string>(), [] as string[]]
  for (const [place, together] of places) {
    const shelf = shelfFrom(before.get(place))
    for (const { id, json } of together) {
      if (json === null) shelf.delete(id)
      else shelf.set(id, json)
    }
    // In the order of their ids, so that equal campaigns export equal files.
    const lines = [...shelf.keys()].sort().map((id) => shelf.get(id))
    if (lines.length > 0) kept.set(place, lines.join(RECORD_SEPARATOR))
    else emptied.push(place)
  }
  await Promise.all([
    db.records.bulkPut([...kept.values()], [...kept.keys()]),
    db.records.bulkDelete(emptied),
  ])
}
