import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron'
import { MENU, SCREENS, type MenuAction } from '@shared/ipc/menu'
import { isAsking } from './dialogs'
import { notify } from './gateway'
import { bringForward } from './window'

type Item = MenuItemConstructorOptions

const LINE: Item = { type: 'separator' }
/** The role's own shortcut is the plus sign, which on most keyboards needs Shift. */
const ZOOM_IN_UNSHIFTED: Item = { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false }
const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }))

export function installMenu(window: BrowserWindow): void {
  const page = window.webContents
  // On a Mac the menu works while a file dialog is open, and while the window is in the Dock.
  function choose(action: MenuAction): void {
    if (isAsking()) return
    if (window.isMinimized() && action !== 'blankPlayers') bringForward(window)
    notify(page, { type: 'menu', action })
  }

  const isMac = process.platform === 'darwin'
  const items = (...actions: MenuAction[]): Item[] =>
    actions.map((action) => ({
      label: MENU[action].label,
      accelerator: MENU[action].keys,
      click: () => choose(action),
    }))

  const menus: Record<string, Item[][]> = {
    '&File': [
      items('newCampaign', 'campaigns', 'newCrew'),
      items('importFiles', 'exportCampaign', 'restore'),
      items('importNotes', 'exportNotes'),
      items('print', 'publish'),
      roles(isMac ? 'close' : 'quit'),
    ],
    // The undo and redo roles know only text, so these two are ours.
    '&Edit': [items('undo', 'redo'), roles('cut', 'copy', 'paste', 'selectAll'), items('palette')],
    '&View': [
      items('playerView', 'secrets'),
      items('playerWindow', 'blankPlayers'),
      [...roles('resetZoom', 'zoomIn', 'zoomOut'), ZOOM_IN_UNSHIFTED],
      app.isPackaged ? roles('togglefullscreen') : roles('togglefullscreen', 'toggleDevTools'),
    ],
    '&Go': [items(...SCREENS)],
    '&Help': [items('help', 'shortcuts'), roles('about')],
  }
  const template = Object.entries(menus).map(([label, groups]): Item => ({
    label,
    submenu: groups.flatMap((group) => [LINE, ...group]).slice(1),
  }))
  if (isMac) {
    template.splice(-1, 0, { role: 'windowMenu' })
    template.unshift({ role: 'appMenu' })
  }
  app.setAboutPanelOptions({ applicationName: 'Crewbook', applicationVersion: app.getVersion() })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))

  const editing = Menu.buildFromTemplate(roles('cut', 'copy', 'paste', 'selectAll'))
  page.on('context-menu', (_event, { isEditable }) => isEditable && editing.popup())
}
