import { refuse } from '@shared/core/refusal'
import { isCampaignFile } from '@shared/ipc/files'
import type { Opened } from '@shared/ipc/folders'
import { useCampaign } from '@renderer/stores/campaign'

/** Campaign files open as campaigns, and all others go into the one that is open. */
export async function openFiles(files: Opened[]): Promise<void> {
  const campaign = useCampaign()
  if (files.length && campaign.playerView) refuse('Leave the player view to import files.')
  const campaigns = files.filter((file) => 'bytes' in file).filter(isCampaignFile)
  for (const file of campaigns) await (await import('../campaigns/public/transfer')).importCampaign(file)

  const others = files.filter((file) => !campaigns.some((each) => each === file))
  if (others.length === 0) return
  if (!campaign.header) refuse('Open or start a campaign first, then import these files into it.')
  await (await import('../import/public/openImport')).importFiles(others)
}
