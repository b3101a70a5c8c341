import { host } from '@renderer/host'
import { warmScreens } from '@renderer/screens'
import { loadEngine, useCampaign } from '@renderer/stores/campaign'
import { reportError } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'
import { perform } from './actions'
import { openFiles } from './openFiles'

export function connectHost(): void {
  host.onMenu((action) => void perform(action))
  host.onFiles((files) => void openFiles(files).catch(reportError))
  host.onClosing(async () => {
    await commitAll()
    await useCampaign().inTurn(() => Promise.resolve())
  })
  // Launch loads one screen. The rest is fetched at the first sign that the GM is there.
  for (const type of ['pointermove', 'keydown'])
    addEventListener(type, () => void loadEngine().then(warmScreens), { once: true })
}
