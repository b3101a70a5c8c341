import { LIVE } from '@shared/campaign/collections'
import { applyChanges, assemble, type Change, type RecordKey } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { pageId } from '@shared/money/funds'
import { mainFunds } from '@shared/money/partyFunds'
import { PLAYER_ARCHIVES, type Source } from '@shared/players/listing'
import { loadRecords, snapshot } from '@renderer/storage/records'

/**
 * Ledgers are most of an old campaign. `recent` takes all entries of the party's main funds, and others' of the last twelve months.
 * `names` takes only what says whether a text is held back.
 */
export type Extent = 'whole' | 'recent' | 'names'
const RECENT_MONTHS = 12

async function withRecords(source: Source, keys: RecordKey[]): Promise<Source> {
  if (keys.length === 0) return source
  const records = await loadRecords(source.campaign.id, keys)
  const changes = keys.map(([collection, id], index): Change => ({
    collection,
    id,
    before: null,
    after: records[index] ?? null,
  }))
  return applyChanges(source, changes)
}

/** Most pages are Secret, and their texts can be most of a campaign, so each loads once it is shared. */
export function withSharedTexts(source: Source): Promise<Source> {
  const { pageTexts } = source
  if (!pageTexts) return Promise.resolve(source)
  const pages = [...source.pageIndex.values()].flatMap((part) => part.pages)
  const missing = pages.filter(({ id, visibility }) => visibility === 'open' && !pageTexts.has(id))
  return withRecords(
    source,
    missing.map(({ id }) => ['pageTexts', id]),
  )
}

function recentLedger(source: Source): RecordKey[] {
  const [party, since] = [mainFunds(source), source.campaign.month - RECENT_MONTHS]
  return [...source.funds.values()].flatMap(({ id, months }) =>
    months
      .filter(({ month }) => party.has(id) || month > since)
      .map(({ month }): RecordKey => ['ledger', pageId(id, month)]),
  )
}

/** All of a stored campaign that a listing for the players reads. */
export async function loadSource(campaignId: Id, extent: Extent): Promise<Source> {
  if (extent === 'names') {
    const { campaign, recordsOf } = await snapshot(campaignId, ['pageIndex'])
    return assemble(JSON.parse(campaign), [...LIVE, 'pageIndex'], recordsOf)
  }
  const inPart = extent === 'whole' ? ['pageTexts'] : ['pageTexts', 'ledger']
  const { campaign, recordsOf } = await snapshot(
    campaignId,
    PLAYER_ARCHIVES.filter((name) => !inPart.includes(name)),
  )
  const source = assemble(JSON.parse(campaign), [...LIVE, ...PLAYER_ARCHIVES], recordsOf)
  return withSharedTexts(await withRecords(source, extent === 'whole' ? [] : recentLedger(source)))
}
