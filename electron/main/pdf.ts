import type { BrowserWindow } from 'electron'
import { refuse } from '@shared/core/refusal'
import { saveAs } from './dialogs'
import type { Handlers } from './gateway'
import { printPdf, warmPdfWindow } from './pdfWindow'

export function pdfHandlers(window: BrowserWindow): Pick<Handlers, 'preparePdf' | 'savePdf' | 'cancelPdf'> {
  let wanted: object | undefined
  return {
    preparePdf: (html) => void warmPdfWindow(html),
    savePdf(job) {
      wanted = job
      return saveAs(window, 'pdf', job.name, async () => {
        const bytes = await printPdf(job.html, job.paper)
        return wanted === job ? bytes : refuse('The PDF was canceled.')
      })
    },
    cancelPdf: () => void (wanted = undefined),
  }
}
