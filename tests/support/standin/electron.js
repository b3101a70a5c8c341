// What the built main bundle gets for `electron` where the runtime is missing.
import { insist, modeled, state } from './model.js'

export { app } from './application.js'
export { screen } from './screen.js'
export { BrowserWindow } from './window.js'

/** @type {Partial<Electron.Protocol>} */
export const protocol = modeled('protocol', {
  registerSchemesAsPrivileged(schemes) {
    insist(!state.ready && state.schemes.length === 0, 'schemes are registered once, before ready')
    state.schemes = schemes
  },
})

/** @type {Partial<Electron.IpcMain>} */
export const ipcMain = modeled('ipcMain', {
  handle(channel, handler) {
    insist(!state.handlers.has(channel), 'a channel has one handler')
    state.handlers.set(channel, handler)
  },
})

function buildFromTemplate(template) {
  const items = template.map(({ submenu, ...item }) => {
    insist(!(item.role && item.click), 'an item with a role ignores its click')
    return { ...item, submenu: submenu && buildFromTemplate(submenu) }
  })
  return modeled('menu', { items, popup() {} })
}

/** @type {Partial<typeof Electron.Menu>} */
export const Menu = modeled('Menu', {
  buildFromTemplate,
  setApplicationMenu: (menu) => (state.menu = menu),
  getApplicationMenu: () => state.menu,
})

/** Its methods come from the test's script, as they do on Electron. */
export const dialog = modeled('dialog', {})

/** @type {Partial<Electron.Shell>} */
export const shell = modeled('shell', {
  // A test replaces this, as it must on Electron, where it would start a browser.
  openExternal: async (url) =>
    insist(state.ready && URL.canParse(url), 'a whole address is opened, after ready'),
})

/** @type {Partial<typeof Electron.NativeImage>} */
export const nativeImage = modeled('nativeImage', {
  createFromDataURL: (url) => insist(url.startsWith('data:image/png;base64,'), 'an icon is a PNG'),
})

let copied = ''
/** @type {Partial<Electron.Clipboard>} */
export const clipboard = modeled('clipboard', {
  writeText: async (text) => void (copied = text),
  readText: async () => copied,
})

/** @type {Partial<Electron.NativeTheme>} */
export const nativeTheme = modeled('nativeTheme', { shouldUseDarkColors: false })
