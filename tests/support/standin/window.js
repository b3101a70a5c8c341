import { EventEmitter } from 'node:events'
import { app } from './application.js'
import { allows, callTest, insist, modeled, state } from './model.js'
import { screen } from './screen.js'
import { sessionOf } from './session.js'

let lastId = 0

function createContents(id, session, is, load) {
  /** @satisfies {Partial<Electron.WebContents>} */
  const methods = {
    session,
    setWindowOpenHandler: (handler) => (is.denyingWindows = handler({}).action === 'deny'),
    send: (channel, ...args) => void callTest('send', id, channel, args),
    async printToPDF(options) {
      is.printing = true
      return Buffer.from(await callTest('printToPDF', id, options).finally(() => (is.printing = false)))
    },
    reload: () => void load(),
    executeJavaScript: (source) => callTest('runInPage', id, source),
    forcefullyCrashRenderer: () => void callTest('crash'),
    isCrashed: () => is.crashed,
  }
  const contents = Object.assign(new EventEmitter(), methods)
  contents.on('render-process-gone', () => Object.assign(is, { crashed: true, printing: false }))
  return modeled('webContents', contents)
}

/** @param {Electron.BrowserWindowConstructorOptions} options */
export function BrowserWindow({ x = 0, y = 0, width, height, webPreferences }) {
  const { preload, partition, sandbox, contextIsolation, nodeIntegration } = webPreferences
  insist(state.ready, 'a window opens after the app is ready')
  insist(sandbox && contextIsolation && !nodeIntegration, 'only a sandboxed, isolated page is modeled')
  const id = ++lastId
  const session = sessionOf(partition)
  const is = { fullScreen: false, maximized: false, minimized: false, destroyed: false, crashed: false }
  let bounds = { x, y, width, height }
  let path

  async function load() {
    is.crashed = false
    contents.emit('did-navigate')
    await callTest('load', id, { path, preload, partition })
    contents.emit('did-finish-load')
  }

  function destroy() {
    is.destroyed = true
    state.windows = state.windows.filter((other) => other !== window)
    if (partition) void callTest('unload', id).catch(() => {})
    window.emit('closed')
    if (state.windows.length === 0) app.emit('window-all-closed')
  }

  const contents = createContents(id, session, is, load)
  /** @satisfies {Partial<Electron.BrowserWindow>} */
  const methods = {
    id,
    partition,
    async loadURL(address) {
      const { protocol, host, pathname } = new URL(address)
      const { privileges } = state.schemes.find(({ scheme }) => `${scheme}:` === protocol) ?? {}
      insist(privileges?.standard && privileges.secure, 'IndexedDB needs a standard, secure scheme')
      insist(session.set.serveScheme, 'each session needs its own handler for a scheme')
      insist(
        session.set.requestPermission && session.set.checkPermission,
        'permissions are granted by default',
      )
      insist(!session.set.hasDictionaries, 'a session downloads its dictionaries, even with spellcheck off')
      insist(is.denyingWindows, 'new windows open by default')
      state.origin = `${protocol}//${host}`
      path = pathname
      await load()
    },
    getNormalBounds: () => bounds,
    getBounds: () => (is.fullScreen ? screen.getDisplayMatching(bounds).bounds : bounds),
    setBounds(next) {
      bounds = { ...bounds, ...next }
      window.emit('move')
    },
    setFullScreen: (flag) => (is.fullScreen = flag),
    isFullScreen: () => is.fullScreen,
    showInactive() {},
    removeMenu() {},
    maximize: () => (is.maximized = true),
    isMaximized: () => is.maximized,
    minimize: () => (is.minimized = true),
    restore: () => (is.minimized = false),
    isMinimized: () => is.minimized,
    isDestroyed: () => is.destroyed,
    focus: () => void window.emit('focus'),
    close: () => void (allows(window, 'close') && destroy()),
    destroy() {
      insist(!is.printing, 'a window that goes in mid-print can block all later printing')
      destroy()
    },
  }
  const window = modeled('BrowserWindow', Object.assign(new EventEmitter(), methods))
  Object.defineProperty(window, 'webContents', {
    get() {
      insist(!is.destroyed, 'a destroyed window has no contents')
      return contents
    },
  })
  state.windows.unshift(window)
  return window
}

/** In no promised order, so here the newest comes first. */
BrowserWindow.getAllWindows = () => state.windows
BrowserWindow.fromId = (id) => state.windows.find((window) => window.id === id) ?? null
