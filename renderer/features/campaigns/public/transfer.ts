import { readCampaignFile } from '@shared/formats/campaignFile'
import { LIMITS } from '@shared/limits'
import type { Id } from '@shared/model/fields'
import type { WholeCampaign } from '@shared/model/state'
import { messageOf, refuse } from '@shared/refusal'
import { host } from '@renderer/host'
import type { OpenedFile } from '@renderer/host/host'
import { router } from '@renderer/screens'
import { campaignFileText } from '@renderer/storage/campaigns'
import { useCampaign } from '@renderer/stores/campaign'
import { chance } from '@renderer/stores/chance'
import { useLibrary } from '@renderer/stores/library'
import { ask } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'

const fileText = (id: Id): Promise<string> => useCampaign().inTurn(() => campaignFileText(id))

function asCopy(whole: WholeCampaign): WholeCampaign {
  const name = `${whole.campaign.name.slice(0, LIMITS.nameLength - 7)} (copy)`
  return { ...whole, campaign: { ...whole.campaign, id: chance.newId(), name } }
}

export async function addCampaign(whole: WholeCampaign): Promise<void> {
  await router.push('/overview')
  await useLibrary().add(whole)
}

export async function exportCampaign({ id, name }: { id: Id; name: string }): Promise<void> {
  if (await host.saveFile('campaign', name, await fileText(id))) toast(`Exported ${name}.`)
}

export async function duplicateCampaign(id: Id): Promise<void> {
  await addCampaign(asCopy(readCampaignFile(new TextEncoder().encode(await fileText(id)))))
}

function read(file: OpenedFile): WholeCampaign {
  try {
    return readCampaignFile(file.bytes)
  } catch (error) {
    return refuse(`${file.name} was not imported. ${messageOf(error)}`)
  }
}

export async function importCampaign(file: OpenedFile): Promise<void> {
  const whole = read(file)
  const library = useLibrary()
  await library.refresh()
  const existing = library.headers.find((header) => header.id === whole.campaign.id)
  if (!existing) return addCampaign(whole)

  const choice = await ask('This campaign is already here', `${file.name} is a copy of “${existing.name}”.`, [
    { label: 'Replace mine', value: 'replace', danger: true },
    { label: 'Keep both', value: 'both' },
  ])
  if (choice) await addCampaign(choice === 'both' ? asCopy(whole) : whole)
}
