import { SERVER_MARK } from '@shared/ipc/backups'
import { openInNewTab } from '../ui/markdown/webLinks'
import { flushAll, flushes } from './closing'
import { listenForDrops } from './drop'
import type { Host } from './host'
import { listenForMenu } from './menu'
import { serverBackups } from './server-backups'

const files = (): Promise<typeof import('./browser-files')> => import('./browser-files')

export function browserHost(): Host {
  // Otherwise a browser that is short of space may clear the database without asking.
  // It takes a stack trace, so it waits until the script has run: see main.ts.
  queueMicrotask(() => void navigator.storage?.persist())

  // A tab cannot delay its closing, only ask. While the question shows, the flush finishes.
  addEventListener('beforeunload', (event) => {
    if (document.querySelector('[data-dirty]')) event.preventDefault()
    flushAll().catch(console.warn)
  })

  // The browser's own message names a script's address, and not what to do.
  addEventListener('vite:preloadError', (event) => {
    const { payload } = event as Event & { payload: Error }
    payload.message = 'Crewbook’s server has stopped or was updated. Start it again, then reload this page.'
  })

  return {
    backups: document.querySelector(`meta[name=${SERVER_MARK}]`) && serverBackups,
    locale: () => navigator.language,
    openFiles: async (wanted) => (await files()).pickFiles(wanted),
    openFolder: async () => (await files()).pickFolder(),
    onFiles: listenForDrops,
    saveFile: async (kind, name, text) => (await files()).download(kind, name, text),
    preparePdf: () => void files(),
    savePdf: async (job) => (await files()).printPages(job),
    copyText: (text) => navigator.clipboard.writeText(text),
    openWebLink: async (address) => openInNewTab(address),
    onMenu: listenForMenu,
    playerWindow: async (handler) => (await import('./player-tab')).playerTab(handler),
    onClosing: (flush) => void flushes.push(flush),
  }
}
