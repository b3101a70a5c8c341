import { numberText } from '@shared/text/format'
import type { Track } from '../sheet'

const MOST_BOXES = 120

/** A box for each point from `max` down to 1, or for several points where there would be too many. */
export function boxesFor(max: number, left: number, marks: readonly number[]): Track['boxes'] {
  const step = Math.ceil(max / MOST_BOXES)
  return Array.from({ length: step && Math.ceil(max / step) }, (_, index) => {
    const top = max - index * step
    const holds = (mark: number): boolean => mark > 0 && mark <= top && mark > top - step
    return { label: numberText(top), lost: top - step >= left || left <= 0, marked: marks.some(holds) }
  })
}
