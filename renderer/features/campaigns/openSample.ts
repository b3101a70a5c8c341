import { chance } from '@renderer/stores/chance'
import { addCampaign } from './public/transfer'

export async function openSample(): Promise<void> {
  const { sampleCampaign } = await import('@resources/sample')
  await addCampaign(sampleCampaign(chance.newId()))
}
