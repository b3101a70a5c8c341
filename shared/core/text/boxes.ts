import type { Track } from './sheet'

const MOST_BOXES = 120
/** A longer number does not fit in a box. */
const LARGEST_LABEL = 999

/** A box for each point from `max` down to 1, or for several points where there would be too many. */
export function boxesFor(max: number, left: number, marks: readonly number[]): Pick<Track, 'boxes' | 'step'> {
  const step = Math.max(1, Math.ceil(max / MOST_BOXES))
  const boxes = Array.from({ length: Math.ceil(max / step) }, (_, index) => {
    const top = max - index * step
    const bottom = Math.max(1, top - step + 1)
    return {
      label: max > LARGEST_LABEL ? '' : String(top),
      lost: left < bottom,
      marked: marks.some((mark) => mark >= bottom && mark <= top),
    }
  })
  return { boxes, step }
}
