import { app, type BrowserWindow } from 'electron'
import { warn } from './dialogs'
import { notify, type Handlers } from './gateway'

const PATIENCE_MS = 15_000

/** Keeps the window open until the page has saved what was typed and written its backup. */
export function flushBeforeClosing(window: BrowserWindow): Pick<Handlers, 'willFlush' | 'flushed'> {
  const page = window.webContents
  let mustFlush = false
  let isFlushing = false
  let finish: ((problem: string | null) => void) | undefined

  async function flushThenQuit(): Promise<void> {
    isFlushing = true
    const timer = setTimeout(() => finish?.('The window is not answering.'), PATIENCE_MS)
    const problem = await new Promise<string | null>((resolve) => {
      finish = resolve
      notify(page, { type: 'closing' })
    })
    clearTimeout(timer)
    const message = 'Crewbook could not finish saving.'
    const mayQuit =
      problem === null ||
      (await warn(window, { message, detail: problem, safe: 'Stay', other: 'Quit anyway' }))
    isFlushing = false
    if (!mayQuit) return
    mustFlush = false
    app.quit()
  }

  function hold(event: { preventDefault(): void }): void {
    if (!mustFlush) return
    event.preventDefault()
    if (!isFlushing) void flushThenQuit()
  }

  window.on('close', hold)
  // Windows skips `close` when it shuts down.
  window.on('query-session-end', hold)
  page.on('render-process-gone', () => (mustFlush = false))

  return { willFlush: () => (mustFlush = true), flushed: ({ problem }) => finish?.(problem) }
}

/**
 * Electron quits in good order on these signals, but each atomic write adds and removes Node listeners, which
 * resets its handlers. Lasting listeners prevent that. Call this after ready, when Electron has set its own.
 */
export function quitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.quit())
}
