import { z } from 'zod'
import type { WholeCampaign } from '../../campaign/state'
import { adjustmentsSchema } from '../closingSchema'
import { closingId } from '../funds'

/** Format 1 kept changes to the preview outside the campaign, by `${campaignId} ${month}`. */
const pendingSchema = z.record(z.string(), adjustmentsSchema.catch({})).catch({})

/** Makes them campaign data. Those of months that have closed are in the rebuilt closings already. */
export function withPendingChanges(whole: WholeCampaign, pending: unknown): WholeCampaign {
  const upkeepChanges = new Map(whole.upkeepChanges)
  for (const [key, typed] of Object.entries(pendingSchema.parse(pending))) {
    const [, campaignId, digits] = /^(\S+) (\d{1,5})$/.exec(key) ?? []
    const [month, id] = [Number(digits), closingId(Number(digits))]
    if (campaignId === whole.campaign.id && month >= whole.campaign.month && Object.keys(typed).length > 0)
      upkeepChanges.set(id, { id, month, adjustments: { ...upkeepChanges.get(id)?.adjustments, ...typed } })
  }
  return { ...whole, upkeepChanges }
}
