import type { WebContents } from 'electron'
import { isOwnUrl, PAGE_URL } from './scheme'

const OFFLINE_SCHEMES = /^(data|blob|devtools):/

/** Electron allows all of these unless told otherwise. */
export function lockDown(contents: WebContents): void {
  const { session } = contents
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  session.setPermissionCheckHandler(() => false)
  // The spellchecker would download dictionaries.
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
