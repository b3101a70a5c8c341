import { safeName } from '@shared/ipc/fileName'
import { host } from '@renderer/host'
import { useCampaign } from '@renderer/stores/campaign'
import { ask } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import { withProgress } from '../backups/public/progress'
import { inWorker } from './inWorker'

export async function exportNotes(): Promise<void> {
  const campaign = useCampaign()
  const { id, name } = campaign.state.campaign
  const form = await ask(
    'Export notes and records',
    'Each page, crew, faction, person, place, job and ship becomes a Markdown file, with its links and pictures, for Obsidian or any editor. The files hold your secrets too.',
    [
      { label: 'Save a zip', value: 'zip' },
      ...(host.saveFolder ? [{ label: 'Save a folder', value: 'folder' }] : []),
    ],
  )
  if (!form) return
  const title = safeName(`${name} notes`)
  const written: typeof inWorker = (work) =>
    withProgress('Writing the notes…', () => campaign.enqueue(() => inWorker(work)))
  if (form === 'zip') {
    if (await host.saveFile('zip', title, await written((jobs) => jobs.writeZip(id, title))))
      toast(`Exported ${title}.`)
  } else {
    const files = await written((jobs) => jobs.writeFolder(id))
    const folder = await withProgress('Saving the notes…', async () => host.saveFolder?.(title, files))
    if (folder) toast(`Exported the folder ${folder}.`)
  }
}
