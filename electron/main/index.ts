import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, type BrowserWindow } from 'electron'
import { dataFolder } from '../files/folders'
import { offerReloadAfterCrash } from './crash'
import { notify, openGateway } from './gateway'
import { handlersFor } from './handlers'
import { installMenu } from './menu'
import { PAGE_URL, registerScheme, serveScheme } from './scheme'
import { lockDown } from './security'
import { claimSingleInstance } from './waiting-files'
import { bringForward, createWindow } from './window'

const built = (path: string): string => join(import.meta.dirname, '..', path)

let window: BrowserWindow | undefined

async function start(): Promise<void> {
  serveScheme(built('renderer'))
  window = createWindow(built('preload/index.cjs'))
  lockDown(window.webContents)
  openGateway(window.webContents, handlersFor(window))
  installMenu(window.webContents)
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
  app.on('window-all-closed', () => app.quit())
  // Not awaited: Electron becomes ready only after this module has finished.
  void app.whenReady().then(start)
} else {
  app.quit()
}
