import { EventEmitter } from 'node:events'
import { app } from './application.js'
import { allows, callTest, insist, modeled, state } from './model.js'

/** @satisfies {Partial<Electron.Session>} */
const session = {
  setPermissionRequestHandler: (handler) => (state.requestPermission = handler),
  setPermissionCheckHandler: (handler) => (state.checkPermission = handler),
  setSpellCheckerEnabled: (enabled) => insist(!enabled, 'the spellchecker downloads dictionaries'),
  webRequest: modeled('webRequest', { onBeforeRequest: (filter) => (state.filterRequest = filter) }),
}

function createContents(load) {
  /** @satisfies {Partial<Electron.WebContents>} */
  const methods = {
    session: modeled('session', session),
    setWindowOpenHandler: (handler) => (state.openWindow = handler),
    send: (channel, ...args) => void callTest('send', channel, args),
    printToPDF: async (options) => Buffer.from(await callTest('printToPDF', options)),
    reload: () => void load(),
    executeJavaScript: (source) => callTest('runInPage', source),
    forcefullyCrashRenderer: () => void callTest('crash'),
  }
  return modeled('webContents', Object.assign(new EventEmitter(), methods))
}

/** @param {Electron.BrowserWindowConstructorOptions} options */
export function BrowserWindow({ x = 0, y = 0, width, height, webPreferences }) {
  const { preload, sandbox, contextIsolation, nodeIntegration } = webPreferences
  insist(state.ready, 'a window opens after the app is ready')
  insist(sandbox && contextIsolation && !nodeIntegration, 'only a sandboxed, isolated page is modeled')
  const is = { maximized: false, minimized: false, destroyed: false }
  let bounds = { x, y, width, height }

  /** @satisfies {Partial<Electron.BrowserWindow>} */
  const methods = {
    webContents: createContents(() => callTest('load', preload)),
    async loadURL(address) {
      const { protocol, host } = new URL(address)
      const { privileges } = state.schemes.find(({ scheme }) => `${scheme}:` === protocol) ?? {}
      insist(privileges?.standard && privileges.secure, 'IndexedDB needs a standard, secure scheme')
      insist(state.requestPermission && state.checkPermission, 'permissions are granted by default')
      insist(state.openWindow?.({}).action === 'deny', 'new windows open by default')
      state.origin = `${protocol}//${host}`
      await callTest('load', preload)
    },
    getNormalBounds: () => bounds,
    setBounds: (next) => (bounds = { ...bounds, ...next }),
    maximize: () => (is.maximized = true),
    isMaximized: () => is.maximized,
    minimize: () => (is.minimized = true),
    restore: () => (is.minimized = false),
    isMinimized: () => is.minimized,
    isDestroyed: () => is.destroyed,
    focus: () => void window.emit('focus'),
    close: () => void (tryClose() && app.emit('window-all-closed')),
  }
  const tryClose = () => (is.destroyed ||= allows(window, 'close'))
  const window = modeled('BrowserWindow', Object.assign(new EventEmitter(), methods, { tryClose }))
  state.windows.push(window)
  return window
}

BrowserWindow.getAllWindows = () => state.windows
