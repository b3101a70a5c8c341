import Dexie from 'dexie'
import { campaignPieces, fileFrom } from '@shared/formats/campaignText'
import { collectionsOf, FORMAT_VERSION } from '@shared/campaign/formats'
import { mergeSeen } from '@shared/campaign/origin'
import type { Origin } from '@shared/campaign/originSchema'
import type { Id } from '@shared/core/fields'
import { COLLECTIONS } from '@shared/campaign/collections'
import type { AnyRecord, WholeCampaign } from '@shared/campaign/state'
import { db, type Header, writing } from './database'
import { snapshot } from './records'
import { type Key, writeFirst } from './shelves'
import { bytesOf, withinLimit } from './size'

async function clear(id: Id): Promise<void> {
  await db.records.where(':id').between(`${id}/`, `${id}0`).delete()
  await db.steps.where(':id').between([id, Dexie.minKey], [id, Dexie.maxKey]).delete()
}

/** What is known of the work being stored. */
export interface Source extends Partial<Pick<Origin, 'changedAt' | 'seen'>> {
  /** It was done in this copy, and so is new to every other. */
  isOwn?: boolean
}

const newCopyId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? ''

function originAfter(replaced: Header['origin'], source: Source, revision: number): Header['origin'] {
  const copy = replaced?.copy ?? newCopyId()
  const { changedAt = null, seen, isOwn } = source
  return { copy, changedAt, seen: mergeSeen(replaced?.seen, seen, isOwn ? { [copy]: revision } : {}) }
}

/** Stores a campaign whole, in place of any with its id, or changes nothing. */
export function storeCampaign(
  whole: WholeCampaign,
  source: Source = { changedAt: Date.now() },
): Promise<void> {
  const { id, name } = whole.campaign
  let bytes = 0
  function write(collection: Key['collection'], records: Iterable<AnyRecord>): Promise<unknown> {
    const stored = Array.from(records, (each) => ({ collection, id: each.id, json: JSON.stringify(each) }))
    bytes += bytesOf(stored.map(({ json }) => json))
    return writeFirst(id, stored)
  }
  return writing(async () => {
    const replaced = await db.headers.get(id)
    await clear(id)
    // IndexedDB writes one collection while the next is being turned into text.
    await Promise.all([
      write('campaign', [whole.campaign]),
      ...COLLECTIONS.map((collection) => write(collection, whole[collection].values())),
    ])
    const revision = (replaced?.revision ?? 0) + 1
    await db.headers.put({
      id,
      name,
      format: FORMAT_VERSION,
      deleted: false,
      openedAt: replaced?.openedAt ?? 0,
      exportedAt: replaced?.exportedAt,
      revision,
      origin: originAfter(replaced?.origin, source, revision),
      bytes: withinLimit(bytes),
      history: { oldest: 0, done: 0, newest: 0 },
    })
  })
}

/** A campaign's `.crewbook` file. */
export async function campaignFile(id: Id): Promise<Uint8Array<ArrayBuffer>> {
  const { header, campaign, textsOf } = await snapshot(
    id,
    collectionsOf((await db.headers.get(id))?.format ?? FORMAT_VERSION),
  )
  const { format, origin, revision } = header
  return fileFrom(campaignPieces(campaign, textsOf, format, origin && { ...origin, revision }))
}

/** Records that the GM has met another copy's work, so that it is not offered again. */
export async function markSeen(id: Id, seen?: Origin['seen']): Promise<void> {
  await db.headers.update(id, ({ origin }) => {
    if (origin) origin.seen = mergeSeen(origin.seen, seen)
  })
}

export function purgeCampaign(id: Id): Promise<void> {
  return writing(async () => {
    await clear(id)
    await db.headers.delete(id)
  })
}

/** The last opened first. */
export const listCampaigns = async (): Promise<Header[]> =>
  (await db.headers.toArray()).sort((a, b) => b.openedAt - a.openedAt)

export async function markCampaign(
  id: Id,
  fields: Partial<Pick<Header, 'deleted' | 'openedAt' | 'backedUp' | 'exportedAt'>>,
): Promise<void> {
  await db.headers.update(id, fields)
}
