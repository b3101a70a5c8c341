import { watch } from 'vue'
import { refuse } from '@shared/core/refusal'
import { host } from '@renderer/host'
import { useBackups } from '@renderer/stores/backups'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'

/** Backs up soon after launch and after each change, when the window is left, and on quitting. */
export function keepBackups(): void {
  const [backups, campaign, library] = [useBackups(), useCampaign(), useLibrary()]
  const catchUp = async (): Promise<void> => (library.isUsable() ? backups.catchUp() : undefined)

  watch(
    () => [campaign.header, library.headers],
    () => (campaign.header || library.headers.length > 0) && backups.schedule(),
    { immediate: true },
  )
  // Another browser or the desktop app may have been used meanwhile, and the site's data may have been cleared.
  const lookAround = (): unknown =>
    campaign.header && Promise.all([backups.findUnseen(), library.refresh()]).catch(console.warn)
  watch(() => campaign.header?.id, lookAround, { immediate: true })
  addEventListener('focus', lookAround)
  // A closing tab has no time for a backup, so leaving it is the last sure moment.
  document.addEventListener('visibilitychange', () => document.hidden && catchUp())
  // Clearing the site's data starts in the browser's own controls, which take the focus and leave the tab in view.
  addEventListener('blur', catchUp)

  host.onClosing(async () => {
    await catchUp()
    if (backups.failure) refuse(`Your changes are stored, but their backup failed. ${backups.failure}`)
  })
}
