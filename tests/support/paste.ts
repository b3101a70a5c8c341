import type { App } from './launch'

/** True if the page took the paste for itself. */
export const paste = (app: App, text: string) =>
  app.page.evaluate((text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true })
    return !document.activeElement!.dispatchEvent(event)
  }, text)
