import { readFile } from 'node:fs/promises'

/** A PDF's text, a string a page with its line breaks, and its paper size in points. */
export async function readPdf(source: string | Uint8Array) {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs')
  const data = new Uint8Array(typeof source === 'string' ? await readFile(source) : source)
  const pdf = await getDocument({ data, verbosity: 0 }).promise
  const pages: string[] = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent()
    pages.push(items.map((item: any) => item.str + (item.hasEOL ? '\n' : '')).join(''))
  }
  const first = await pdf.getPage(1)
  const [, , width, height] = first.view.map(Math.round)
  const outline = ((await pdf.getOutline()) ?? []).map(({ title }) => title)
  const tagged = (await first.getStructTree()) !== null
  const { info: metadata } = await pdf.getMetadata()
  await pdf.destroy()
  return { pages, text: pages.join('\n'), width, height, outline, tagged, metadata }
}
