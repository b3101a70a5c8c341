import { BrowserWindow, type Input, screen } from 'electron'
import {
  BLANK_KEY,
  FORGET,
  type Placement,
  PLAYERS_FOLDER,
  PLAYERS_WIRE,
  type PlayerWindowEvent,
} from '@shared/ipc/players'
import { rememberIfPossible } from '../files/preferences'
import { built } from './built'
import { boundsOn, displayOf, displaysWith, findDisplay, playersPlace } from './displays'
import { type Handlers, notify } from './gateway'
import { PAGE_URL, serveScheme } from './scheme'
import { lockDown, SANDBOXED } from './security'

type PlayerHandlers = Pick<
  Handlers,
  'openPlayerWindow' | 'closePlayerWindow' | 'tellPlayers' | 'playerDisplays' | 'placePlayerWindow'
>

/** The players' window. Text passes through here to it, and nothing comes back: its preload can only listen. */
export function playerWindowHandlers(gm: BrowserWindow): PlayerHandlers {
  let current: { window: BrowserWindow; displayId: number } | undefined

  const tell = (text: string): void => current?.window.webContents.send(PLAYERS_WIRE, text)
  function report(event: PlayerWindowEvent): void {
    if (!gm.isDestroyed()) notify(gm.webContents, { type: 'playerWindow', event })
  }
  const placement = (): Placement => ({
    displayId: current?.displayId ?? playersPlace(gm).display.id,
    fullScreen: current?.window.isFullScreen() ?? playersPlace(gm).fullScreen,
  })

  function place(wanted: Placement): void {
    rememberIfPossible({ playerWindow: wanted })
    if (current?.displayId === wanted.displayId) current.window.setFullScreen(wanted.fullScreen)
    else if (current) open()
  }

  function onKey(event: Electron.Event, { type, key, control, meta, isAutoRepeat }: Input): void {
    // A Mac has one menu for all windows, and its shortcuts would reach the campaign.
    if (/^F\d/.test(key) || ((control || meta) && !/^[qw]$/.test(key))) event.preventDefault()
    if (type !== 'keyDown' || isAutoRepeat) return
    const { displayId, fullScreen } = placement()
    if (key === BLANK_KEY) report('blankKey')
    if (key === 'F11' || (key === 'Escape' && fullScreen)) place({ displayId, fullScreen: !fullScreen })
  }

  /** Also how it changes display, since macOS cannot move a window that is just leaving full screen. */
  function open(): void {
    const { display, fullScreen } = playersPlace(gm)
    const window = new BrowserWindow({
      ...boundsOn(display),
      show: false,
      title: 'Crewbook for players',
      backgroundColor: '#000000',
      // A session of its own, in memory, so the campaign's database does not exist for it.
      webPreferences: {
        ...SANDBOXED,
        partition: 'players',
        preload: built('preload/players.cjs'),
        backgroundThrottling: false,
      },
    })
    const [replaced, opened] = [current, { window, displayId: display.id }]
    current = opened
    replaced?.window.destroy()

    const page = window.webContents
    lockDown(page)
    serveScheme(page.session, built(`renderer/${PLAYERS_FOLDER}`))
    if (process.platform !== 'darwin') window.removeMenu()
    page.on('before-input-event', onKey)
    page.on('did-finish-load', () => report('ready'))
    page.on('render-process-gone', () => window.destroy())
    window.on('move', () => {
      const { id } = displayOf(window)
      // When a display is unplugged it is the system that moves the window, and the GM's choice stands.
      if (id === opened.displayId || !findDisplay(opened.displayId)) return
      opened.displayId = id
      rememberIfPossible({ playerWindow: placement() })
    })
    window.on('closed', () => {
      if (current !== opened) return
      current = undefined
      report('closed')
    })
    window.showInactive()
    if (fullScreen) window.setFullScreen(true)
    const address = PAGE_URL.protocol === 'http:' ? `${PLAYERS_FOLDER}/index.html` : 'index.html'
    window.loadURL(new URL(address, PAGE_URL).href).catch(() => window.isDestroyed() || window.destroy())
  }

  function followDisplays(): void {
    if (current && current.displayId !== playersPlace(gm).display.id) open()
  }
  screen.on('display-removed', followDisplays)
  screen.on('display-added', followDisplays)
  // Nobody is left to take back a thing that turns Secret.
  gm.webContents.on('render-process-gone', () => tell(FORGET))
  gm.webContents.on('did-navigate', () => tell(FORGET))

  return {
    openPlayerWindow: () => (current ? report('ready') : open()),
    closePlayerWindow: () => current?.window.close(),
    tellPlayers: tell,
    playerDisplays: () => displaysWith(placement()),
    placePlayerWindow: place,
  }
}
