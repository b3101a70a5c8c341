import { readCampaignFile } from '@shared/formats/campaignFile'
import type { Campaign } from '@shared/campaign/schema'
import type { Id } from '@shared/core/fields'
import type { WholeCampaign } from '@shared/campaign/state'
import { campaignFileText, storeCampaign } from './campaigns'

export type Identity = Pick<Campaign, 'id' | 'name'>

/** The last campaign read. It stays here, since copying a large one to the page would stall it. */
let held: WholeCampaign

function hold(bytes: Uint8Array): Identity {
  held = readCampaignFile(bytes)
  return { id: held.campaign.id, name: held.campaign.name }
}

/** Work on a whole campaign, done in a worker. */
export const jobs = {
  readFile: async (bytes: Uint8Array): Promise<Identity> => hold(bytes),

  /** A stored campaign as a file. It is read back first, so that no backup fails when it is needed. */
  async readStored(id: Id): Promise<Identity & { bytes: Uint8Array<ArrayBuffer> }> {
    const bytes = new TextEncoder().encode(await campaignFileText(id))
    return { ...hold(bytes), bytes }
  },

  /** Stores the campaign that was last read, in today's format. */
  store: (as: Identity): Promise<void> => storeCampaign({ ...held, campaign: { ...held.campaign, ...as } }),
}

export type Jobs = typeof jobs
