import { refuse } from '@shared/core/refusal'
import { host } from '@renderer/host'
import { loadEngine, useCampaign } from '@renderer/stores/campaign'
import { keepInterruptedEdits } from '@renderer/stores/interruptedEdits'
import { reportError } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'
import { keepBackups } from '../backups/public/keepBackups'
import { perform } from './actions'
import { openFiles } from './openFiles'

const IDLE_MS = 2000

export function connectHost(): void {
  host.onMenu((action) => void perform(action))
  host.onFiles((reading) => void reading.then(openFiles).catch(reportError))
  host.onClosing(async () => {
    const campaign = useCampaign()
    if (!(await commitAll()) && campaign.failure)
      refuse(`What you typed last is not saved. ${campaign.failure}`)
    await campaign.enqueue(() => Promise.resolve())
  })
  keepBackups()
  keepInterruptedEdits()
  // The other screens come in one file with the engine. It is fetched at the first sign that the GM is there.
  for (const type of ['pointermove', 'keydown']) addEventListener(type, loadEngine, { once: true })
  addEventListener('keydown', async () => (await import('@renderer/ui/keepFocus')).keepFocus(), {
    once: true,
  })
  setTimeout(loadEngine, IDLE_MS)
}
