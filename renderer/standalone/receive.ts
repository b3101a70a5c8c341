import {
  BLANK_KEY,
  FORGET,
  type PlayerBridge,
  TABS,
  type ToGmTab,
  type ToPlayerTab,
} from '@shared/ipc/players'
import { holdLock } from '@renderer/host/holdLock'

function receiveFromTab(handler: (text: string) => void): void {
  const channel = new BroadcastChannel(TABS.channel)
  const post = (message: ToGmTab): void => channel.postMessage(message)
  const lock = TABS.playerLock + crypto.randomUUID()
  let isWatching = false

  channel.onmessage = ({ data }: MessageEvent<ToPlayerTab | ToGmTab>) => {
    if ('order' in data) return data.order === 'close' ? window.close() : post({ lock })
    if (!('text' in data)) return
    handler(data.text)
    if (isWatching) return
    isWatching = true
    // Granted once the GM's tab has closed, reloaded or crashed.
    void navigator.locks.request(TABS.gmLock, { mode: 'shared' }, () => {
      isWatching = false
      handler(FORGET)
    })
  }
  void holdLock(lock).then(() => post({ lock }))
  addEventListener('keydown', ({ key, repeat }) => key === BLANK_KEY && !repeat && post({ blankKey: true }))
}

/** Passes on each message from the GM's window. */
export function receive(handler: (text: string) => void): void {
  const { crewbookPlayers } = window as { crewbookPlayers?: PlayerBridge }
  if (crewbookPlayers) crewbookPlayers.onMessage(handler)
  else receiveFromTab(handler)
}
