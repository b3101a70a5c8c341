import { clamp } from '@shared/core/lists'

const PAGE = 10

const STEPS = new Map<string, [rows: number, columns: number]>([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
  ['PageUp', [-PAGE, 0]],
  ['PageDown', [PAGE, 0]],
  ['Home', [0, -Infinity]],
  ['End', [0, Infinity]],
])

/** How far a key moves the active cell. With Ctrl, it goes as far as the grid does. */
function stepOf({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): [number, number] | null {
  if (key === 'Enter') return [shiftKey ? -1 : 1, 0]
  const step = STEPS.get(key)
  if (!step || shiftKey || altKey) return null
  const [rows, columns] = step
  return ctrlKey || metaKey ? [rows && rows * Infinity, columns && columns * Infinity] : step
}

interface Place {
  row: number
  column: number
}

export interface GridKeys {
  /** Null for a key that is not the grid's. */
  placeAfter(event: KeyboardEvent, from: Place, size: { rows: number; columns: number }): Place | null
  noteEscape(event: KeyboardEvent): void
  reset(): void
}

/** Moves as in a spreadsheet: Tab runs along the rows, and Enter returns to the column where the Tabs began. */
export function gridKeys(): GridKeys {
  let tabbedFrom: number | null = null
  /** Tab leaves the grid after Escape, so that the keyboard need not cross every cell to get out. */
  let hasEscaped = false

  return {
    placeAfter(event, { row, column }, { rows, columns }) {
      if (event.key === 'Tab') {
        if (hasEscaped) {
          hasEscaped = false
          return null
        }
        const next = row * columns + column + (event.shiftKey ? -1 : 1)
        const isTyping = 'dirty' in (event.target as HTMLElement).dataset
        if (next < 0 || next >= rows * columns) return isTyping ? { row, column } : null
        tabbedFrom = Math.floor(next / columns) === row ? (tabbedFrom ?? column) : null
        return { row: Math.floor(next / columns), column: next % columns }
      }
      const step = stepOf(event)
      if (!step) return null
      const start = event.key === 'Enter' ? (tabbedFrom ?? column) : column
      tabbedFrom = null
      return { row: clamp(row + step[0], 0, rows - 1), column: clamp(start + step[1], 0, columns - 1) }
    },
    noteEscape({ key }) {
      // The Tab that leaves is still to be read by `placeAfter`.
      if (key !== 'Tab' && key !== 'Shift') hasEscaped = key === 'Escape'
    },
    reset() {
      tabbedFrom = null
      hasEscaped = false
    },
  }
}
