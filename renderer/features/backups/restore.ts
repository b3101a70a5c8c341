import type { Backup } from '@shared/ipc/backups'
import { host } from '@renderer/host'
import { useLibrary } from '@renderer/stores/library'
import { ask } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import { importCampaign } from '../campaigns/public/transfer'
import { timeText } from './text'

/** Storage that will not open has to be emptied before it can take anything. False if the GM declines. */
export async function makeRoom(): Promise<boolean> {
  const library = useLibrary()
  if (library.fault?.kind !== 'broken') return true
  const message = 'Whatever the damaged storage holds will be erased. Your backups are not touched.'
  const agreed = await ask('Replace the damaged storage?', message, [
    { label: 'Replace it', value: true, danger: true },
  ])
  if (agreed) await library.erase()
  return agreed ?? false
}

/** False if the GM backs out. */
export async function restore({ file, time, contents }: Backup): Promise<boolean> {
  const bytes = await host.backups?.read(file)
  if (!bytes || !(await makeRoom())) return false
  const restored = await importCampaign({ name: `The backup of ${timeText(time)}`, bytes }, 'restore', time)
  if (restored) toast(`Restored “${contents?.name}” as it was on ${timeText(time)}.`)
  return restored
}
