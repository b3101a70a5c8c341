import type { Campaign } from '@shared/model/campaign'
import type { Id } from '@shared/model/fields'
import {
  type AnyRecord,
  type ArchivedCollection,
  assemble,
  type Collection,
  LIVE,
  type RecordKey,
  type State,
} from '@shared/model/state'
import { refuse } from '@shared/refusal'
import { db, type Header, recordKey, startingWith } from './database'

const parse = (json: string): AnyRecord => JSON.parse(json)

export interface Snapshot<Name extends Collection> {
  header: Header
  campaign: string
  records: Record<Name, string[]>
}

/** Whole collections as JSON, all from one moment. */
export function snapshot<Name extends Collection>(
  campaignId: Id,
  names: readonly Name[],
): Promise<Snapshot<Name>> {
  return db.transaction('r', db.headers, db.records, async () => {
    const [header, campaign, ...lists] = await Promise.all([
      db.headers.get(campaignId),
      db.records.get(recordKey(campaignId, 'campaign', '')),
      ...names.map((name) => startingWith(recordKey(campaignId, name, '')).toArray()),
    ])
    if (!header || !campaign) return refuse('That campaign is no longer stored here.')
    const records = Object.fromEntries(names.map((name, index) => [name, lists[index]])) as Record<
      Name,
      string[]
    >
    return { header, campaign, records }
  })
}

export async function loadState(campaignId: Id): Promise<{ header: Header; state: State }> {
  const { header, campaign, records } = await snapshot(campaignId, LIVE)
  return { header, state: assemble(parse(campaign) as Campaign, LIVE, (name) => records[name].map(parse)) }
}

/** Null for each key that holds nothing. */
export async function loadRecords(campaignId: Id, keys: readonly RecordKey[]): Promise<(AnyRecord | null)[]> {
  const found = await db.records.bulkGet(
    keys.map(([collection, id]) => recordKey(campaignId, collection, id)),
  )
  return found.map((json) => (json === undefined ? null : parse(json)))
}

export async function loadByPrefix(
  campaignId: Id,
  collection: ArchivedCollection,
  prefix: string,
): Promise<AnyRecord[]> {
  return (await startingWith(recordKey(campaignId, collection, prefix)).toArray()).map(parse)
}
