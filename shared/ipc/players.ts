// The player window's side of things. Its preload imports this alone, and so stays one file.
import type { Patch } from '../players/patch'

/** The player window's only IPC channel, which runs toward it. */
export const PLAYERS_WIRE = 'crewbook:players'

/** Its page, from the app's own. */
export const PLAYERS_FOLDER = 'players'

/** All that the player window is sent, as JSON. A patch is to its `Scene`, which starts as null. */
export type PlayerMessage = { patch: Patch } | { isBlank: boolean }

/** Makes the window let go of all that it was told. */
export const FORGET = JSON.stringify({ patch: { is: null } } satisfies PlayerMessage)

/** The menu's shortcut, which also works while the player window has the focus. */
export const BLANK_KEY = 'F8'

/** All that the GM's window hears of it. It is `ready` each time that it has loaded, and then holds nothing. */
export type PlayerWindowEvent = 'ready' | 'closed' | 'blankKey'

/** What the preload puts on `window.crewbookPlayers`. It can only listen. */
export interface PlayerBridge {
  onMessage(handler: (text: string) => void): void
}

export interface Placement {
  displayId: number
  fullScreen: boolean
}

export interface Displays extends Placement {
  all: { id: number; label: string }[]
}

/** In a browser, the two tabs share a channel. Each holds a lock while it lives, which the other waits for. */
export const TABS = {
  channel: 'crewbook.players',
  gmLock: 'crewbook.players.gm',
  playerLock: 'crewbook.players.tab.',
} as const
export type ToPlayerTab = { text: string } | { order: 'answer' | 'close' }
export type ToGmTab = { lock: string } | { blankKey: true }
