import type { Block, PageText } from '@shared/core/text/sheet'
import { sum } from '@shared/core/lists'
import { picturesIn } from '@shared/notes/markdown/pictures'

// Lengths are in millimeters. The column is that of the shorter paper's height and the narrower one's width.
const COLUMN = { width: 108, height: 215 }
const POINT = 0.353
const SIZES = [9, 8, 7, 6.5]
const PICTURE_HEIGHT = 45
const RULED = { line: 7.5, heading: 12, fewest: 3 }

/** Errs on the tall side, since paper is not laid out until it is printed. */
function heightOf(text: string, points: number): number {
  const across = COLUMN.width / (points * POINT * 0.52)
  const lines = sum(text.trim().split(/\n(?:\s*\n)+/), (block) => {
    const rows = sum(
      block.split('\n'),
      (line) => Math.ceil(line.length / across) + (/^\s*[#|>]/.test(line) ? 0.8 : 0),
    )
    return rows + 0.6
  })
  return lines * points * POINT * 1.4 + picturesIn(text).length * PICTURE_HEIGHT
}

/** Prep notes in the largest type that keeps them to one page, with lines to write on below. None are ever cut. */
export function fitNotes(page: PageText): Block[] {
  const points = SIZES.find((size) => heightOf(page.text, size) <= COLUMN.height) ?? Math.min(...SIZES)
  const lines = Math.floor((COLUMN.height - heightOf(page.text, points) - RULED.heading) / RULED.line)
  const notes: Block = {
    kind: 'text',
    title: 'Prep notes',
    page,
    fitted: { points, pictureHeight: PICTURE_HEIGHT },
  }
  return lines < RULED.fewest ? [notes] : [notes, { kind: 'ruled', title: 'At the table', lines }]
}
