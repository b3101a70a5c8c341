import { onMounted, onUpdated, type Ref, shallowReactive } from 'vue'
import type { Column } from './column'

// In rem: a digit or a sign in bold, a comma or a point, and what pads a cell.
const [DIGIT, MARK, PADDING] = [0.65, 0.3, 1.3]

/** A number with at most a sign and a currency around it. */
const FIGURE = /^\D{0,5}\d[\d,.]*\D{0,8}$/
const SAVED_FIELD = 'input:not([data-dirty])'

/** Counted and not measured, which would force a layout. */
function roomFor(cell: HTMLTableCellElement): number {
  const text = cell.textContent.trim() || (cell.querySelector<HTMLInputElement>(SAVED_FIELD)?.value ?? '')
  if (!FIGURE.test(text)) return 0
  const marks = text.replace(/[^,. ]/g, '').length
  return (text.length - marks) * DIGIT + marks * MARK + PADDING
}

/** A figure that is cut short would mislead, so its column grows to the longest that the table has drawn. */
export function useFigureWidths(
  table: Readonly<Ref<HTMLElement | null>>,
  columns: () => readonly Column[],
): (column: Column) => number | undefined {
  const grown = shallowReactive(new Map<string, number>())
  const widthOf = ({ key, width }: Column): number | undefined => grown.get(key) ?? width

  function grow(): void {
    for (const row of table.value?.querySelectorAll<HTMLTableRowElement>(':not(thead) > tr') ?? []) {
      let at = 0
      for (const cell of row.cells) {
        const column = columns()[at]
        at += cell.colSpan
        const room = column?.numeric && cell.colSpan === 1 ? roomFor(cell) : 0
        if (column?.width && room > (widthOf(column) ?? 0)) grown.set(column.key, room)
      }
    }
  }
  onMounted(grow)
  onUpdated(grow)
  return widthOf
}
