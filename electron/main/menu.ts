import { app, Menu, type MenuItemConstructorOptions, type WebContents } from 'electron'
import { MENU, SCREENS, type MenuAction } from '@shared/menu'
import { notify } from './gateway'

type Item = MenuItemConstructorOptions

const LINE: Item = { type: 'separator' }
const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }))

export function installMenu(page: WebContents): void {
  const isMac = process.platform === 'darwin'
  const items = (...actions: MenuAction[]): Item[] =>
    actions.map((action) => ({
      label: MENU[action].label,
      accelerator: MENU[action].keys,
      click: () => notify(page, { type: 'menu', action }),
    }))

  const menus: Record<string, Item[][]> = {
    '&File': [
      items('newCampaign', 'campaigns', 'newCrew'),
      items('importFiles', 'exportCampaign', 'restore'),
      items('print'),
      roles(isMac ? 'close' : 'quit'),
    ],
    // The undo and redo roles know only text, so these two are ours.
    '&Edit': [items('undo', 'redo'), roles('cut', 'copy', 'paste', 'selectAll'), items('palette')],
    '&View': [
      items('playerView'),
      roles('resetZoom', 'zoomIn', 'zoomOut'),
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
