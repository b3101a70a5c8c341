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

type Placed<Item extends Key = Stored> = [place: string, together: Item[]]

const placed = <Item extends Key>(campaignId: Id, items: readonly Item[]): Placed<Item>[] => [
  ...groupBy(items, (item) => placeOf(campaignId, item)),
]

/** Most records open with their id, and then need not be parsed for it. */
const idIn = (json: string): Id => /^\{"id":"([^"]+)"/.exec(json)?.[1] ?? JSON.parse(json).id

/** JSON holds no line break of its own, so the separator is never inside a record. */
const shelfFrom = (text: string | undefined): Shelf =>
  new Map(text?.split(RECORD_SEPARATOR).map((json) => [idIn(json), json]))

/** Shelves that have been read, by their place. They hold for as long as the campaign's revision does. */
export type KnownShelves = Map<string, Shelf>

/** Each record's JSON as it is stored now. The shelves that it came from are added to `known`. */
export async function readStored(
  campaignId: Id,
  keys: readonly Key[],
  known?: KnownShelves,
): Promise<(string | undefined)[]> {
  const places = placed(campaignId, keys)
  const texts = await db.records.bulkGet(places.map(([place]) => place))
  const found = new Map<Key, string | undefined>()
  for (const [at, [place, together]] of places.entries()) {
    const shelf = together.some(isShelved) && shelfFrom(texts[at])
    if (shelf) known?.set(place, shelf)
    for (const key of together) found.set(key, shelf ? shelf.get(key.id) : texts[at])
  }
  return keys.map((key) => found.get(key))
}

function putShelves(
  places: readonly Placed[],
  before: (place: string) => Shelf | undefined,
): Promise<unknown> {
  const [kept, emptied] = [new Map<string, string>(), [] as string[]]
  for (const [place, together] of places) {
    const shelf = new Map(before(place))
    for (const { id, json } of together) {
      if (json === null) shelf.delete(id)
      else shelf.set(id, json)
    }
    // In the order of their ids, so that equal campaigns export equal files.
    const lines = [...shelf.keys()].sort().map((id) => shelf.get(id))
    if (lines.length > 0) kept.set(place, lines.join(RECORD_SEPARATOR))
    else emptied.push(place)
  }
  return Promise.all([
    db.records.bulkPut([...kept.values()], [...kept.keys()]),
    db.records.bulkDelete(emptied),
  ])
}

/** For a campaign that has nothing stored. Call it inside `writing`. */
export const writeFirst = (campaignId: Id, records: readonly Stored[]): Promise<unknown> =>
  putShelves(placed(campaignId, records), () => undefined)

/** Call it inside `writing`. Shelves that are `known` are written while the others are being read. */
export function writeStored(
  campaignId: Id,
  records: readonly Stored[],
  known?: KnownShelves,
): Promise<unknown> {
  const places = placed(campaignId, records)
  const isUnread = ([place, together]: Placed): boolean => together.some(isShelved) && !known?.has(place)
  const unread = places.filter(isUnread)
  return Promise.all([
    db.records.bulkGet(unread.map(([place]) => place)).then((texts) => {
      const read = new Map(unread.map(([place], at) => [place, shelfFrom(texts[at])]))
      return putShelves(unread, (place) => read.get(place))
    }),
    putShelves(
      places.filter((each) => !isUnread(each)),
      (place) => known?.get(place),
    ),
  ])
}
