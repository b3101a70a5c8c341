import type { BrowserWindow } from 'electron'
import { refuse } from '@shared/refusal'
import { saveAs } from './dialogs'
import type { Handlers } from './gateway'
import { printPdf, warmPress } from './press'

export function pdfHandlers(window: BrowserWindow): Pick<Handlers, 'preparePdf' | 'savePdf' | 'cancelPdf'> {
  let wanted: object | undefined
  return {
    preparePdf: (html) => void warmPress(html),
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
