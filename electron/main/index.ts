import { mkdirSync } from 'node:fs'
import { app, type BrowserWindow } from 'electron'
import { dataFolder } from '../files/folders'
import { built } from './built'
import { quitOnSignals } from './closing'
import { offerReloadAfterCrash } from './crash'
import { notify, openGateway } from './gateway'
import { handlersFor } from './handlers'
import { installMenu } from './menu'
import { PAGE_URL, registerScheme, serveScheme } from './scheme'
import { lockDown, stayOffline } from './security'
import { claimSingleInstance } from './waiting-files'
import { bringForward, createWindow } from './window'

let window: BrowserWindow | undefined

async function start(): Promise<void> {
  quitOnSignals()
  window = createWindow(built('preload/index.cjs'))
  // Not `window-all-closed`, which a hidden window that prints would hold back.
  window.on('closed', () => app.quit())
  lockDown(window.webContents)
  serveScheme(window.webContents.session)
  openGateway(window.webContents, handlersFor(window))
  installMenu(window)
  offerReloadAfterCrash(window)
  await window.loadURL(PAGE_URL.href)
}

function answerSummons(): void {
  if (!window || window.isDestroyed()) return
  bringForward(window)
  notify(window.webContents, { type: 'filesWaiting' })
}

// The lock lives in the data folder, so the folder comes first.
mkdirSync(dataFolder(), { recursive: true })
app.setPath('userData', dataFolder())

if (claimSingleInstance(answerSummons)) {
  registerScheme()
  stayOffline()
  // Not awaited: Electron becomes ready only after this module has finished.
  void app.whenReady().then(start)
} else {
  app.quit()
}
