import { refuse } from '@shared/core/refusal'
import {
  PLAYERS_FOLDER,
  type PlayerWindowEvent,
  TABS,
  type ToGmTab,
  type ToPlayerTab,
} from '@shared/ipc/players'
import { holdLock } from './holdLock'
import type { PlayerWindow } from './host'

/** The player window as a second tab. It has no opener, so it cannot reach into this page. */
export function playerTab(handler: (event: PlayerWindowEvent) => void): PlayerWindow {
  if (!navigator.locks) refuse('The player window needs an address that is secure, or on this computer.')
  const channel = new BroadcastChannel(TABS.channel)
  const post = (message: ToPlayerTab): void => channel.postMessage(message)
  const isHeld = holdLock(TABS.gmLock)
  const tabs = new Set<string>()

  channel.onmessage = ({ data }: MessageEvent<ToGmTab>) => {
    if (!('lock' in data)) return handler('blankKey')
    tabs.add(data.lock)
    handler('ready')
    void navigator.locks.request(data.lock, () => {
      if (tabs.delete(data.lock) && tabs.size === 0) handler('closed')
    })
  }

  return {
    async open() {
      const { held = [] } = await navigator.locks.query()
      // One may be left from before this page was reloaded.
      if (held.some(({ name }) => name?.startsWith(TABS.playerLock))) post({ order: 'answer' })
      else window.open(`${PLAYERS_FOLDER}/index.html`, '_blank', 'noopener')
    },
    close: async () => post({ order: 'close' }),
    tell: (text) => isHeld.then(() => post({ text })),
  }
}
