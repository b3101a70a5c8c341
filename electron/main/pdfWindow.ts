import { once } from 'node:events'
import { BrowserWindow } from 'electron'
import type { Paper } from '@shared/ipc/files'
import { fontsLoaded } from '@shared/ipc/fontsLoaded'
import { refuse } from '@shared/core/refusal'
import { PAGE_URL, serveScheme } from './scheme'
import { lockDown, SANDBOXED } from './security'

// Printing stalls a page until it is done. So paper goes to a hidden window, which makes one PDF.

const WINDOW_WIDTH = 1280

/** Chromium lays a job out at the window's width before it does so on paper. No paper is this wide, so that pass finds nothing. */
const ONLY_ON_PAPER = `<style>@media (width > ${WINDOW_WIDTH - 80}px) { .sheets { display: none !important } }</style>`

/** Replaces the window's document, and waits for its styles, pictures and fonts. */
const showing = (html: string): string => `(async () => {
  document.open()
  const loaded = new Promise((resolve) => addEventListener('load', resolve))
  document.write(${JSON.stringify(html + ONLY_ON_PAPER)})
  document.close()
  await loaded
  await (${fontsLoaded})(document.body)
})()`

interface PdfWindow {
  window: BrowserWindow
  ready: Promise<unknown>
}

/** Started while the GM is still choosing, so that saving need not wait for a new process. */
let spare: PdfWindow | undefined

function startPdfWindow(html: string): PdfWindow {
  const window = new BrowserWindow({
    show: false,
    width: WINDOW_WIDTH,
    // A session of its own, in memory: it shares neither a process nor storage with the app's page.
    webPreferences: { ...SANDBOXED, partition: 'pdf', backgroundThrottling: false },
  })
  const page = window.webContents
  lockDown(page)
  serveScheme(page.session)
  const ready = window
    .loadURL(new URL('paper.html', PAGE_URL).href)
    .then(() => page.executeJavaScript(showing(html)))
  // A failure is reported by the job that needs this window, if one ever does.
  ready.catch(() => {})
  return { window, ready }
}

/** `html` is a sample, whose styles and fonts the window loads ahead. */
export function warmPdfWindow(html: string): PdfWindow {
  // A quit that was called off has closed it.
  if (spare && !spare.window.isDestroyed()) {
    if (!spare.window.webContents.isCrashed()) return spare
    spare.window.destroy()
  }
  return (spare = startPdfWindow(html))
}

async function run(
  { window: { webContents: page }, ready }: PdfWindow,
  html: string,
  paper: Paper,
): Promise<Buffer> {
  await ready
  await page.executeJavaScript(showing(html))
  return page.printToPDF({
    pageSize: paper,
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: true,
    generateDocumentOutline: true,
  })
}

/** Always runs to its end: closing a window in mid-print can leave Electron unable to print again. */
export async function printPdf(html: string, paper: Paper): Promise<Buffer> {
  const pdfWindow = warmPdfWindow('')
  spare = undefined
  const crashed = once(pdfWindow.window.webContents, 'render-process-gone').then(() =>
    Promise.reject(new Error()),
  )
  try {
    return await Promise.race([run(pdfWindow, html, paper), crashed])
  } catch {
    return refuse('The PDF could not be made. If it is a long one, try fewer sheets at a time.')
  } finally {
    if (!pdfWindow.window.isDestroyed()) pdfWindow.window.destroy()
  }
}
