import { transfer } from 'comlink'
import type { Origin } from '@shared/campaign/originSchema'
import type { Campaign } from '@shared/campaign/schema'
import type { WholeCampaign } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { readWithOrigin } from '@shared/formats/campaignFile'
import { journalLinesIn } from '@shared/formats/journalLength'
import { withPendingChanges } from '@shared/money/upgrade/pendingChanges'
import { campaignFile, type Source, storeCampaign } from './campaigns'

export type Identity = Pick<Campaign, 'id' | 'name'>

export interface Found extends Identity, Pick<Campaign, 'calendar' | 'month'> {
  /** Counted only where there is no origin to go by. */
  journalLines?: number
  origin?: Origin
}

/** The last campaign read. It stays here, since copying a large one to the page would stall it. */
let held: WholeCampaign

function hold(bytes: Uint8Array): Found {
  const { whole, origin } = readWithOrigin(bytes)
  held = whole
  const { id, name, calendar, month } = whole.campaign
  return { id, name, calendar, month, journalLines: origin ? undefined : journalLinesIn(bytes), origin }
}

/** Work on a whole campaign, done in a worker. */
export const jobs = {
  readFile: async (bytes: Uint8Array): Promise<Found> => hold(bytes),

  /** A stored campaign as a file. It is read back first, so that no backup fails when it is needed. */
  async readStored(id: Id): Promise<Found & { bytes: Uint8Array<ArrayBuffer> }> {
    const bytes = await campaignFile(id)
    return transfer({ ...hold(bytes), bytes }, [bytes.buffer])
  },

  /** Adds format 1's changes to the upkeep preview, as it kept them in localStorage, to the campaign last read. */
  addPendingUpkeep: async (json: string): Promise<void> =>
    void (held = withPendingChanges(held, JSON.parse(json))),

  /** Stores the campaign that was last read, in today's format. */
  store: ({ id, name }: Identity, source: Source): Promise<void> =>
    storeCampaign({ ...held, campaign: { ...held.campaign, id, name } }, source),
}

export type Jobs = typeof jobs
