import { app, type WebContents, type WebPreferences } from 'electron'
import { isOwnUrl, PAGE_URL } from './scheme'

const OFFLINE_SCHEMES = /^(data|blob|devtools):/

export const SANDBOXED: WebPreferences = {
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  spellcheck: false,
}

/** Chromium's own requests, such as its search for a proxy, pass no session's filter. */
export function stayOffline(): void {
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE localhost')
}

/** Electron allows all of these unless told otherwise. */
export function lockDown(contents: WebContents): void {
  const { session } = contents
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  session.setPermissionCheckHandler(() => false)
  // Even when it is off, the spellchecker downloads a dictionary for each of its languages.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    const isHotReload = PAGE_URL.protocol === 'http:' && url.startsWith(`ws://${PAGE_URL.host}/`)
    answer({ cancel: !(isOwnUrl(url) || OFFLINE_SCHEMES.test(url) || isHotReload) })
  })
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-navigate', (event) => {
    if (!isOwnUrl(event.url)) event.preventDefault()
  })
}
