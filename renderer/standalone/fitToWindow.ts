/** The size, in CSS pixels, that a page is laid out for when it has the whole window. */
const STAGE = { width: 1024, height: 576 }
const STEPS = [1.3, 1.15, 1, 0.88, 0.77, 0.67, 0.58]
const SCROLLING_STEP = 3

/**
 * Makes the page as large as it can be without scrolling, since it is read from across a table. One that must
 * scroll anyway stays large. Returns the step that it took: starting `from` there keeps a page from growing back.
 */
export function fitToWindow(stage: HTMLElement, from: number): number {
  const full = Math.min(innerWidth / STAGE.width, innerHeight / STAGE.height)
  function fitsAt(step: number): boolean {
    stage.style.zoom = String(Math.max(0.85, full * (STEPS[step] as number)))
    const main = stage.querySelector('main')
    return !main || main.scrollHeight <= main.clientHeight + 1
  }
  if (from === STEPS.length || fitsAt(from)) return from
  if (!fitsAt(STEPS.length - 1)) {
    fitsAt(SCROLLING_STEP)
    return STEPS.length
  }
  return STEPS.findIndex((_, step) => step > from && fitsAt(step))
}
