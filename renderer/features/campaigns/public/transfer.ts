import type { Id } from '@shared/core/fields'
import type { WholeCampaign } from '@shared/campaign/state'
import { messageOf, refuse } from '@shared/core/refusal'
import { copyName } from '@shared/core/text/copyName'
import { host, type OpenedFile } from '@renderer/host'
import { router } from '@renderer/screens'
import { campaignFileText, markCampaign, storeCampaign } from '@renderer/storage/campaigns'
import { inWorker } from '@renderer/storage/inWorker'
import type { Identity, Jobs } from '@renderer/storage/jobs'
import { useCampaign } from '@renderer/stores/campaign'
import { chance } from '@renderer/stores/chance'
import { useLibrary } from '@renderer/stores/library'
import { ask } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import { backUpFirst } from '../../backups/public/precaution'
import { withProgress } from '../../backups/public/progress'

const copyOf = ({ name }: Identity): Identity => ({
  id: chance.newId(),
  name: copyName(name),
})

async function add(id: Id, store: () => Promise<void>): Promise<void> {
  await router.push('/overview')
  await withProgress('Storing the campaign…', () => useLibrary().add(id, store))
}

const addAs = (jobs: Jobs, as: Identity): Promise<void> => add(as.id, () => jobs.store(as))

export const addCampaign = (whole: WholeCampaign): Promise<void> =>
  add(whole.campaign.id, () => storeCampaign(whole))

export async function exportCampaign({ id, name }: Identity): Promise<void> {
  const text = await withProgress('Exporting…', () => useCampaign().enqueue(() => campaignFileText(id)))
  if (!(await host.saveFile('campaign', name, text))) return
  toast(`Exported ${name}.`)
  // An export is the way out when storage takes no more writes, so it must not depend on this one.
  await markCampaign(id, { exportedAt: Date.now() }).then(useLibrary().refresh, console.warn)
}

export function duplicateCampaign(id: Id): Promise<void> {
  return inWorker(async (jobs) => {
    const original = await withProgress('Copying…', () => useCampaign().enqueue(() => jobs.readStored(id)))
    await addAs(jobs, copyOf(original))
  })
}

/** Nothing is stored until the whole file has been read and checked. False if the GM backs out. */
export function importCampaign(file: OpenedFile, reason: 'import' | 'restore' = 'import'): Promise<boolean> {
  return inWorker(async (jobs) => {
    const found = await withProgress('Reading the campaign…', () => jobs.readFile(file.bytes)).catch(
      (error) =>
        refuse(`${file.name} was not ${reason === 'import' ? 'imported' : 'restored'}. ${messageOf(error)}`),
    )
    const library = useLibrary()
    await library.refresh()
    const existing = library.headers.find((header) => header.id === found.id)
    const safety = host.backups ? ' If you replace yours, it is backed up first.' : ''
    const choice = existing
      ? await ask('This campaign is already here', `${file.name} is a copy of “${existing.name}”.${safety}`, [
          { label: 'Replace mine', value: 'replace', danger: true },
          { label: 'Keep both', value: 'both' },
        ])
      : 'add'
    if (!choice || (choice === 'replace' && !(await backUpFirst(found.id, reason)))) return false
    await addAs(jobs, choice === 'both' ? copyOf(found) : found)
    return true
  })
}
