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
export function stepOf({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): [number, number] | null {
  if (key === 'Enter') return [shiftKey ? -1 : 1, 0]
  const step = STEPS.get(key)
  if (!step || shiftKey || altKey) return null
  const [rows, columns] = step
  return ctrlKey || metaKey ? [rows && rows * Infinity, columns && columns * Infinity] : step
}
