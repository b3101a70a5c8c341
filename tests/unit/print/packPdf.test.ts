import { expect, it } from 'vitest'
import { packPdf } from '../../../electron/files/packPdf'
import { readPdf } from '../../support/pdf'

/** One page of text with many tags, laid out as Chromium does it, and not in the order of its objects' numbers. */
function taggedPdf(tags: number) {
  const content = '/P <</MCID 0>> BDC BT /F 12 Tf 9 9 Td (endobj 7 0 obj) Tj ET EMC'
  const kids = Array.from({ length: tags }, (_, index) => `${index + 7} 0 R`)
  const objects = [
    '<</Title (endstream endobj xref)>>',
    '<</Type /Catalog /Pages 3 0 R /StructTreeRoot 6 0 R>>',
    '<</Type /Pages /Count 1 /Kids [4 0 R]>>',
    '<</Type /Page /Parent 3 0 R /MediaBox [0 0 200 100] /Contents 5 0 R /StructParents 0 /Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>>>',
    `<</Length ${content.length}>> stream\n${content}\nendstream`,
    `<</Type /StructTreeRoot /K [${kids.join(' ')}] /ParentTree <</Nums [0 [${kids.at(-1)}]]>>>>`,
    ...kids.map(() => '<</Type /StructElem /S /P /P 6 0 R /Pg 4 0 R /K 0>>'),
  ]
  let pdf = '%PDF-1.4\n'
  const rows: string[] = []
  for (const [index, body] of [...objects.entries()].reverse()) {
    rows[index] = `${String(pdf.length).padStart(10, '0')} 00000 n \n`
    pdf += `${index + 1} 0 obj\n${body}\nendobj\n`
  }
  const size = objects.length + 1
  const trailer = `trailer\n<</Size ${size}\n/Root 2 0 R\n/Info 1 0 R>>\nstartxref\n${pdf.length}\n%%EOF\n`
  return Buffer.from(`${pdf}xref\n0 ${size}\n0000000000 65535 f \n${rows.join('')}${trailer}`)
}

it('packs a PDF into a fraction of its size, and it reads the same', async () => {
  const plain = taggedPdf(4500)
  const packed = await packPdf(plain)
  expect(packed.length).toBeLessThan(plain.length / 5)
  const [before, after] = [await readPdf(plain), await readPdf(packed)]
  expect(after).toEqual({ ...before, metadata: { ...before.metadata, PDFFormatVersion: '1.5' } })
  expect(after).toMatchObject({ text: 'endobj 7 0 obj', tagged: true })
  expect(await packPdf(packed)).toBe(packed)
})
