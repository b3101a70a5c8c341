import { refuse } from '@shared/refusal'
import { host } from '@renderer/host'
import { warmScreens } from '@renderer/screens'
import { loadEngine, useCampaign } from '@renderer/stores/campaign'
import { reportError } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'
import { keepBackups } from '../backups/public/keepBackups'
import { perform } from './actions'
import { openFiles } from './openFiles'

export function connectHost(): void {
  host.onMenu((action) => void perform(action))
  host.onFiles((reading) => void reading.then(openFiles).catch(reportError))
  host.onClosing(async () => {
    const campaign = useCampaign()
    if (!(await commitAll()) && campaign.failure)
      refuse(`What you typed last is not saved. ${campaign.failure}`)
    await campaign.inTurn(() => Promise.resolve())
  })
  keepBackups()
  // Launch loads one screen. The rest is fetched at the first sign that the GM is there.
  for (const type of ['pointermove', 'keydown'])
    addEventListener(type, () => void loadEngine().then(warmScreens), { once: true })
}
