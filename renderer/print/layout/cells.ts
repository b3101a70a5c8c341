import { sum } from '@shared/core/lists'
import type { Column, List, Row } from '@shared/core/text/sheet'
import { DIGIT, tabbed } from './tabbed'

/** The height of a table's type, and what pads its cells, in millimeters. */
const EM = 3
const PADDING = 2

/** One cell of each row. It holds one column, or several columns of small numbers. */
export interface Span {
  from: number
  labels: string[]
  align: Column['align']
  /** In millimeters: of each of its columns, and of all. */
  pitch?: number
  width?: number
}

/** A number never wraps, so its column grows to hold the longest. */
function widthOf({ rows }: List, { width, align }: Column, at: number): number | undefined {
  if (!width || !align) return width
  const longest = rows.reduce((most, { cells }) => Math.max(most, cells[at]?.length ?? 0), 0)
  return Math.max(width, Math.ceil(longest * DIGIT * EM + PADDING))
}

/** `isDense` joins neighboring centered columns of one width, since each cell costs a PDF time and two tags. */
export function spansOf(list: List, isDense: boolean): Span[] {
  const spans: Span[] = []
  for (const [from, column] of list.columns.entries()) {
    const { label, align } = column
    const [last, pitch] = [spans.at(-1), widthOf(list, column, from)]
    if (isDense && align === 'center' && last?.align === align && last.pitch === pitch)
      last.labels.push(label)
    else spans.push({ from, labels: [label], align, pitch })
  }
  return spans.map((span) => ({ ...span, width: sum(span.labels, () => span.pitch ?? 0) || undefined }))
}

export function textOf({ cells }: Row, { from, labels, pitch = 0 }: Span): string {
  if (labels.length === 1) return cells[from] ?? ''
  // A dot keeps the place of an empty cell, for the eye and for a screen reader.
  const joined = cells.slice(from, from + labels.length).map((cell) => cell || '·')
  return tabbed(joined, pitch / EM)
}
