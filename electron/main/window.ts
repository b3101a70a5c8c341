import { BrowserWindow, nativeImage, nativeTheme, screen, type Rectangle, type Size } from 'electron'
import icon from '@resources/icons/icon.png?inline'
import { readPreferences, rememberIfPossible } from '../files/preferences'
import { SANDBOXED } from './security'

/** False when the monitor that held the window has been unplugged. */
function isVisible({ x, y, width, height }: Rectangle): boolean {
  const overlaps = (area: Rectangle): boolean =>
    x < area.x + area.width && area.x < x + width && y < area.y + area.height && area.y < y + height
  return screen.getAllDisplays().some((display) => overlaps(display.workArea))
}

/** On a small laptop, a larger window would have its title bar off the screen. */
function firstSize(): Size {
  const { width, height } = screen.getPrimaryDisplay().workArea
  return { width: Math.min(1280, width), height: Math.min(800, height) }
}

export function createWindow(preload: string): BrowserWindow {
  const { bounds, maximized } = readPreferences()
  const window = new BrowserWindow({
    ...(bounds && isVisible(bounds) ? bounds : firstSize()),
    minWidth: 800,
    minHeight: 480,
    title: 'Crewbook',
    icon: nativeImage.createFromDataURL(icon),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0d131c' : '#f3f5f8',
    webPreferences: { ...SANDBOXED, preload },
  })
  if (maximized) window.maximize()
  window.on('close', () =>
    rememberIfPossible({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }),
  )
  return window
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}
