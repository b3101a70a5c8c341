import type { WebContents } from 'electron'
import type { Paper } from '@shared/ipc-files'

/** The page's print styles decide what is on the paper, and its margins. */
export function printPdf(page: WebContents, paper: Paper): Promise<Buffer> {
  return page.printToPDF({
    pageSize: paper,
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: true,
    generateDocumentOutline: true,
  })
}
