import type { BrowserContext, Page } from '@playwright/test'

export const RUNS = 7

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!

/** What the page must show for an action to be over. With nothing set, it is the frame after a keystroke. */
export interface Goal {
  /** An element that must be there… */
  shows?: string
  /** …and hold this text. */
  text?: string
  /** The toolbar must have gone from "Saving" to "Saved". */
  saved?: boolean
}

/** Runs in the page. Resolves with the time at which the first frame that meets the goal has been drawn. */
function frameWith({ shows, text, saved }: Goal) {
  return new Promise<number>((resolve) => {
    function afterPaint() {
      // A task from an animation frame runs once that frame is painted. An urgent one precedes the work that waited for it.
      requestAnimationFrame(() =>
        (window as any).scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }),
      )
    }
    if (!shows && !saved) return addEventListener('input', afterPaint, { once: true })

    let wasSaving = false
    const observer = new MutationObserver(() => {
      const status = document.querySelector('.toolbar [role=status]')?.textContent ?? ''
      wasSaving ||= status.includes('Saving')
      if (saved && !(wasSaving && status.includes('Saved'))) return
      if (
        shows &&
        ![...document.querySelectorAll(shows)].some((each) => each.textContent!.includes(text ?? ''))
      )
        return
      observer.disconnect()
      afterPaint()
    })
    observer.observe(document, { childList: true, subtree: true, characterData: true, attributes: true })
  })
}

/** Runs in the page. Keeps the time at which its last change was painted. */
function noteFrames() {
  const { port1, port2 } = new MessageChannel()
  let isDue = false
  port1.onmessage = () => ((window as any).drawnAt = performance.now())
  new MutationObserver(() => {
    if (!isDue) requestAnimationFrame(() => ((isDue = false), port2.postMessage(null)))
    isDue = true
  }).observe(document, { childList: true, subtree: true, characterData: true })
}

const QUIET_MS = 250

/** Waits until the page has stopped drawing, and gives the time of its last frame. */
export const lastDrawn = (page: Page) =>
  page.evaluate(async (quiet) => {
    for (let last; ;) {
      last = (window as any).drawnAt as number
      await new Promise((resolve) => setTimeout(resolve, quiet))
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
      if (last === (window as any).drawnAt) return last
    }
  }, QUIET_MS)

/** Has every page of `context` note when it first drew `shows`, and how much script it had loaded by then. */
export const watchLaunch = (context: BrowserContext, shows: string) =>
  context.addInitScript(`(${noteFrames})(); window.launched = (${frameWith})(${JSON.stringify({ shows })}).then((ms) => ({
    ms,
    scriptBytes: performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, entry) => sum + entry.decodedBodySize, 0),
  }))`)

export const launchOf = (page: Page) => page.evaluate<{ ms: number; scriptBytes: number }>('window.launched')

/** Has the page note the moment of the next click or key press. */
const noteInput = (page: Page) =>
  page.evaluate(() => {
    const noted = new AbortController()
    function note(event: Event) {
      ;(window as any).began = event.timeStamp
      noted.abort()
    }
    ;(window as any).began = undefined
    for (const type of ['click', 'keydown'])
      addEventListener(type, note, { capture: true, signal: noted.signal })
  })

/** Milliseconds from the click or key press in `act` until the goal is drawn, by the page's own clock. */
export async function timeAction(page: Page, goal: Goal, act: () => Promise<unknown>) {
  await noteInput(page)
  await page.evaluate(
    `void (window.timed = (${frameWith})(${JSON.stringify(goal)}).then((end) => end - window.began))`,
  )
  // Otherwise every key press would fall at the same point between two frames.
  await page.waitForTimeout(Math.random() * 17)
  await act()
  const never = new Promise<never>((_, reject) =>
    setTimeout(() => reject(new Error(`Never drawn: ${JSON.stringify(goal)}`)), 60_000).unref(),
  )
  return Promise.race([page.evaluate<number>('window.timed'), never])
}

/** The same, but on until nothing more is drawn. */
export async function timeSettled(page: Page, goal: Goal, act: () => Promise<unknown>) {
  const first = await timeAction(page, goal, act)
  return Math.max(first, (await lastDrawn(page)) - (await page.evaluate<number>('window.began')))
}

/** Milliseconds from the click or key press in `act` until another window has drawn the goal. */
export async function timeAcross(page: Page, other: Page, goal: Goal, act: () => Promise<unknown>) {
  await noteInput(page)
  await other.evaluate(`void (window.timed = (${frameWith})(${JSON.stringify(goal)}))`)
  await act()
  const end = await other.evaluate<number>('window.timed.then((end) => performance.timeOrigin + end)')
  return end - (await page.evaluate<number>('performance.timeOrigin + window.began'))
}

/** Milliseconds from the click or key press in `act` until `done` returns, for work that ends outside the page. */
export async function timeOutside(page: Page, act: () => Promise<unknown>, done: () => boolean) {
  await noteInput(page)
  const acting = act()
  const deadline = Date.now() + 300_000
  while (!done()) {
    if (Date.now() > deadline) throw new Error('The file never appeared.')
    await new Promise((resolve) => setTimeout(resolve, 2))
  }
  const end = Date.now()
  await acting
  return end - (await page.evaluate<number>('performance.timeOrigin + window.began'))
}
