import { collectionsOf } from '@shared/campaign/formats'
import Dexie from 'dexie'
import { joinCampaignText } from '@shared/formats/campaignText'
import { FORMAT_VERSION } from '@shared/campaign/formats'
import type { Id } from '@shared/core/fields'
import { COLLECTIONS } from '@shared/campaign/collections'
import type { WholeCampaign } from '@shared/campaign/state'
import { db, type Header, recordKey, writing } from './database'
import { snapshot } from './records'
import { bytesOf, withinLimit } from './size'

async function clear(id: Id): Promise<void> {
  await db.records.where(':id').between(`${id}/`, `${id}0`).delete()
  await db.steps.where(':id').between([id, Dexie.minKey], [id, Dexie.maxKey]).delete()
}

/** Stores a campaign whole, in place of any with its id, or changes nothing. */
export function storeCampaign(whole: WholeCampaign): Promise<void> {
  const { id, name } = whole.campaign
  const keys = [recordKey(id, 'campaign', id)]
  const values = [JSON.stringify(whole.campaign)]
  for (const collection of COLLECTIONS) {
    for (const record of whole[collection].values()) {
      keys.push(recordKey(id, collection, record.id))
      values.push(JSON.stringify(record))
    }
  }
  return writing(async () => {
    const replaced = await db.headers.get(id)
    if (replaced) await clear(id)
    await db.records.bulkPut(values, keys)
    await db.headers.put({
      id,
      name,
      format: FORMAT_VERSION,
      deleted: false,
      openedAt: Date.now(),
      revision: (replaced?.revision ?? 0) + 1,
      bytes: withinLimit(bytesOf(values)),
      history: { oldest: 0, done: 0, newest: 0 },
    })
  })
}

/** The text of a campaign's `.crewbook` file. */
export async function campaignFileText(id: Id): Promise<string> {
  const { header, campaign, recordsOf } = await snapshot(
    id,
    collectionsOf((await db.headers.get(id))?.format ?? FORMAT_VERSION),
  )
  return joinCampaignText(campaign, recordsOf, header.format)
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
