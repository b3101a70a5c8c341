import type { BrowserWindow } from 'electron'
import { refuse } from '@shared/core/refusal'
import { packPdf } from '../files/packPdf'
import { saveAs } from './dialogs'
import type { Handlers } from './gateway'
import { printPdf, warmPdfWindow } from './pdfWindow'

/** A smaller PDF is not worth packing. */
const PACK_FROM = 2 ** 18

export function pdfHandlers(window: BrowserWindow): Pick<Handlers, 'preparePdf' | 'savePdf' | 'cancelPdf'> {
  let wanted: object | undefined
  return {
    preparePdf: (html) => void warmPdfWindow(html),
    savePdf(job) {
      wanted = job
      return saveAs(window, 'pdf', job.name, async () => {
        const printed = await printPdf(job.html, job.paper)
        const bytes = printed.length < PACK_FROM ? printed : await packPdf(printed)
        return wanted === job ? bytes : refuse('The PDF was canceled.')
      })
    },
    cancelPdf: () => void (wanted = undefined),
  }
}
