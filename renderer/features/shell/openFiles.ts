import { refuse } from '@shared/core/refusal'
import { isCampaignFile, type OpenedFile } from '@shared/ipc/files'
import { useCampaign } from '@renderer/stores/campaign'

/** Campaign files open as campaigns, and all others go into the one that is open. */
export async function openFiles(files: OpenedFile[]): Promise<void> {
  const campaign = useCampaign()
  if (files.length && campaign.playerView) refuse('Leave the player view to import files.')
  for (const file of files.filter(isCampaignFile))
    await (await import('../campaigns/public/transfer')).importCampaign(file)

  const others = files.filter((file) => !isCampaignFile(file))
  if (others.length === 0) return
  if (!campaign.header) refuse('Open or start a campaign first, then import these files into it.')
  await (await import('../import/public/openImport')).importFiles(others)
}
