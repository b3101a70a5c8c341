import { app, type BrowserWindow } from 'electron'
import { warn } from './dialogs'

export function offerReloadAfterCrash(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return
    const quit = await warn(window, {
      message: "Crewbook's window stopped working.",
      detail: 'Everything that was shown as saved is safe.',
      safe: 'Reload',
      other: 'Quit',
    })
    if (quit) app.quit()
    else window.webContents.reload()
  })
}
