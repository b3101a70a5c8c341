import { type BrowserWindow, type Display, type Rectangle, screen } from 'electron'
import type { Displays, Placement } from '@shared/ipc/players'
import { readPreferences } from '../files/preferences'

export const displayOf = (window: BrowserWindow): Display => screen.getDisplayMatching(window.getBounds())

export const findDisplay = (id: number | undefined): Display | undefined =>
  screen.getAllDisplays().find((display) => display.id === id)

/** The remembered display, or else one that the GM is not working on, or else the GM's. */
export function playersPlace(gm: BrowserWindow): { display: Display; fullScreen: boolean } {
  const { displayId, fullScreen = false } = readPreferences().playerWindow ?? {}
  const remembered = findDisplay(displayId)
  if (remembered) return { display: remembered, fullScreen }
  const own = displayOf(gm)
  const other = screen.getAllDisplays().find(({ id }) => id !== own.id)
  // A window that has lost its display must not cover the GM's.
  return { display: other ?? own, fullScreen: fullScreen && other !== undefined }
}

/** Four fifths of a display, in its middle. */
export function boundsOn({ workArea: { x, y, width, height } }: Display): Rectangle {
  const [left, top] = [Math.round(width / 10), Math.round(height / 10)]
  return { x: x + left, y: y + top, width: width - 2 * left, height: height - 2 * top }
}

export const displaysWith = (placement: Placement): Displays => ({
  ...placement,
  all: screen
    .getAllDisplays()
    .map(({ id, label }, index) => ({ id, label: `display ${index + 1}${label && ` (${label})`}` })),
})
