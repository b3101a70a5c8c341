import type { Campaign } from '@shared/campaign/schema'
import type { Id } from '@shared/core/fields'
import { type AnyRecord, assemble, type RecordKey, type State } from '@shared/campaign/state'
import { type ArchivedCollection, LIVE } from '@shared/campaign/collections'
import { byAge } from '@shared/core/lists'
import { refuse } from '@shared/core/refusal'
import { db, type Header, livePrefix, recordKey, startingWith } from './database'
import { type KnownShelves, readStored } from './shelves'

const parse = (json: string): AnyRecord => JSON.parse(json)
const parseShelves = (texts: readonly string[]): AnyRecord[] => JSON.parse(`[${texts.join()}]`)

export interface Snapshot {
  header: Header
  campaign: string
  /** A collection's records as JSON, one or a shelf of them to each text. */
  textsOf: (name: string) => string[]
  /** Oldest first. */
  recordsOf: (name: string) => AnyRecord[]
}

/** The live collections and some archives, all from one moment. */
export async function snapshot(campaignId: Id, archives: readonly string[]): Promise<Snapshot> {
  const prefix = livePrefix(campaignId)
  const [header, keys, live, ...archived] = await db.transaction('r', db.headers, db.records, () =>
    Promise.all([
      db.headers.get(campaignId),
      startingWith(prefix).primaryKeys(),
      startingWith(prefix).toArray(),
      ...archives.map((name) => startingWith(`${campaignId}/${name}/`).toArray()),
    ]),
  )
  const lists = new Map<string, string[]>(archives.map((name, index) => [name, archived[index] ?? []]))
  for (const [index, key] of keys.entries()) {
    const name = key.slice(prefix.length, key.indexOf('/', prefix.length))
    if (!lists.has(name)) lists.set(name, [])
    lists.get(name)?.push(live[index] as string)
  }
  const campaign = lists.get('campaign')?.[0]
  if (!header || !campaign) return refuse('That campaign is no longer stored here.')
  const textsOf = (name: string): string[] => lists.get(name) ?? []
  const recordsOf = (name: string): AnyRecord[] => byAge(parseShelves(textsOf(name)))
  return { header, campaign, textsOf, recordsOf }
}

export async function loadState(campaignId: Id): Promise<{ header: Header; state: State }> {
  const { header, campaign, recordsOf } = await snapshot(campaignId, [])
  return { header, state: assemble(parse(campaign) as Campaign, LIVE, recordsOf) }
}

/** The campaign's own record, without any of its collections. */
export async function loadCampaign(id: Id): Promise<Campaign | null> {
  return JSON.parse((await db.records.get(recordKey(id, 'campaign', id))) ?? 'null')
}

/** Null for each key that holds nothing. */
export async function loadRecords(
  campaignId: Id,
  keys: readonly RecordKey[],
  known?: KnownShelves,
): Promise<(AnyRecord | null)[]> {
  if (keys.length === 0) return []
  const found = await readStored(
    campaignId,
    keys.map(([collection, id]) => ({ collection, id })),
    known,
  )
  return found.map((json) => (json === undefined ? null : parse(json)))
}

/** `prefix` is empty, or ends with the id of the crew that owns the records, or with the period after it. */
export async function loadByPrefix(
  campaignId: Id,
  collection: ArchivedCollection,
  prefix: string,
): Promise<AnyRecord[]> {
  return parseShelves(await startingWith(recordKey(campaignId, collection, prefix)).toArray())
}

const BATCH_SHELVES = 24

/** Some of a collection's records, and where the next batch starts, if there may be one. The first starts at ''. */
export async function loadBatch(
  campaignId: Id,
  collection: ArchivedCollection,
  start: string,
): Promise<{ records: AnyRecord[]; next?: string }> {
  const prefix = recordKey(campaignId, collection, '')
  const range = db.records.where(':id').between(prefix + start, `${prefix}\uffff`)
  const [texts, keys] = await Promise.all([
    range.clone().limit(BATCH_SHELVES).toArray(),
    range.limit(BATCH_SHELVES + 1).primaryKeys(),
  ])
  return { records: parseShelves(texts), next: keys[BATCH_SHELVES]?.slice(prefix.length) }
}
