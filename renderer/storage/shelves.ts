// IndexedDB charges by the value. So a collection of many small records is stored as shelves, each holding its records'
// JSON as a campaign file does. Any other record is a shelf of one.
import type { Change } from '@shared/campaign/state'
import { LIVE } from '@shared/campaign/collections'
import type { Id } from '@shared/core/fields'
import { hashOf } from '@shared/core/hash'
import { groupBy } from '@shared/core/lists'
import { RECORD_SEPARATOR } from '@shared/formats/campaignText'
import { db, recordKey } from './database'

const spreadOver =
  (shelves: number) =>
  (id: Id): string =>
    String((hashOf(id) >>> 8) % shelves)

/** A fund's shelves start with its id and a period, as its pages do. */
const halfYear = (pageId: Id): string =>
  pageId.replace(/-?\d+$/, (month) => `h${Math.floor(Number(month) / 6)}`)

/** With more shelves, launch and import are slower, and with fewer, a change rewrites more. Changing them needs a migration. */
const SHELVINGS: Partial<Record<Key['collection'], (id: Id) => string>> = {
  ...Object.fromEntries(LIVE.map((name) => [name, spreadOver(16)])),
  ledger: halfYear,
  pageTexts: spreadOver(256),
}

export type Key = Pick<Change, 'collection' | 'id'>
/** A record's JSON, or null if it is removed. */
export type Stored = Key & { json: string | null }

type Shelf = Map<Id, string>

const isShelved = ({ collection }: Key): boolean => collection in SHELVINGS

const placeOf = (campaignId: Id, { collection, id }: Key): string =>
  recordKey(campaignId, collection, SHELVINGS[collection]?.(id) ?? id)

/** Most records open with their id, and then need not be parsed for it. */
const idIn = (json: string): Id => /^\{"id":"([^"]+)"/.exec(json)?.[1] ?? JSON.parse(json).id

/** JSON holds no line break of its own, so the separator is never inside a record. */
const shelfFrom = (text: string | undefined): Shelf =>
  new Map(text?.split(RECORD_SEPARATOR).map((json) => [idIn(json), json]))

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

/** Call it inside `writing`. `isBlank` says that the campaign has nothing stored, which spares asking for each shelf. */
export async function writeStored(
  campaignId: Id,
  records: readonly Stored[],
  isBlank: boolean = false,
): Promise<void> {
  const places = [...groupBy(records, (record) => placeOf(campaignId, record))]
  const shelves = places.flatMap(([place, together]) => (together.some(isShelved) ? place : []))
  const texts = isBlank ? [] : await db.records.bulkGet(shelves)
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
