import { clipboard, type BrowserWindow } from 'electron'
import { flushBeforeClosing } from './closing'
import { openFiles, saveAs } from './dialogs'
import type { Handlers } from './gateway'
import { printPdf } from './pdf'
import { takeWaitingFiles } from './waiting-files'

export function handlersFor(window: BrowserWindow): Handlers {
  return {
    ...flushBeforeClosing(window),
    takeWaitingFiles,
    openFiles: () => openFiles(window),
    saveFile: ({ kind, name, text }) => saveAs(window, kind, name, () => text),
    savePdf: ({ name, paper }) => saveAs(window, 'pdf', name, () => printPdf(window.webContents, paper)),
    copyText: (text) => clipboard.writeText(text),
  }
}
