import { MENU, type MenuAction } from '@shared/ipc/menu'

const onMac = navigator.userAgent.includes('Mac')

/** An action's shortcut as this system writes it. Empty if it has none. */
export const keysText = (action: MenuAction): string =>
  MENU[action].keys?.replace('CmdOrCtrl', onMac ? '⌘' : 'Ctrl') ?? ''
