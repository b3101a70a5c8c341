import { loadRouteLocation } from 'vue-router'
import { refuse } from '@shared/core/refusal'
import { SCREENS } from '@shared/ipc/menu'
import { host } from '@renderer/host'
import { router } from '@renderer/screens'
import { loadEngine, useCampaign } from '@renderer/stores/campaign'
import { keepInterruptedEdits } from '@renderer/stores/interruptedEdits'
import { keepFocus } from '@renderer/ui/keepFocus'
import { reportError } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'
import { keepBackups } from '../backups/public/keepBackups'
import { perform } from './actions'
import { openFiles } from './openFiles'

const IDLE_MS = 2000

/** The other screens share one file. A screen that the router already holds is drawn without a pause for `import`. */
const loadTheRest = (): unknown =>
  Promise.all([
    loadEngine(),
    ...SCREENS.map((name) => loadRouteLocation(router.resolve({ name }))),
    // Notes, and any text with a link, needs the list of pages.
    import('@renderer/stores/pages').then(({ usePages }) => usePages()),
  ])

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
  // Fetched at the first sign that the GM is there.
  for (const type of ['pointermove', 'keydown']) addEventListener(type, loadTheRest, { once: true })
  addEventListener('keydown', keepFocus, {
    once: true,
  })
  setTimeout(loadTheRest, IDLE_MS)
}
