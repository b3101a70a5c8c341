// Chromium writes each tag of a tagged PDF as an uncompressed object, and they come to most of a long one.
// This moves them into compressed object streams (ISO 32000-1, 7.5.7 and 7.5.8), and changes nothing else.
import { promisify } from 'node:util'
import { deflate } from 'node:zlib'

const compress = promisify(deflate)
const bytesOf = (text: string): Buffer => Buffer.from(text, 'latin1')

const OBJECTS_PER_STREAM = 2000
const ROW = 7

interface PdfObject {
  number: number
  /** From its "1 0 obj" to the start of the next. */
  text: string
}

/** Chromium's one table has a line for every object number, starting at 0. */
function objectsIn(pdf: string): { objects: PdfObject[]; trailer: string } {
  const tableAt = Number(/(\d+)\s+%%EOF\s*$/.exec(pdf.slice(-40))?.[1])
  const [table = '', trailer = ''] = pdf.slice(tableAt).split(/trailer|startxref/)
  const places = [...table.matchAll(/^(\d{10}) \d{5} ([nf])/gm)]
    .flatMap(([, at, use], number) => (use === 'n' ? { number, at: Number(at) } : []))
    .sort((a, b) => a.at - b.at)
  const objects = places.map(({ number, at }, index) => ({
    number,
    text: pdf.slice(at, places[index + 1]?.at ?? tableAt),
  }))
  return {
    objects,
    trailer: trailer
      .trim()
      .slice(2, -2)
      .replace(/\/Size \d+/, ''),
  }
}

async function streamObject(number: number, entries: string, content: Buffer): Promise<Buffer> {
  const data = await compress(content)
  const head = `${number} 0 obj\n<<${entries} /Filter /FlateDecode /Length ${data.length}>>\nstream\n`
  return Buffer.concat([bytesOf(head), data, bytesOf('\nendstream\nendobj\n')])
}

function objectStream(number: number, objects: PdfObject[]): Promise<Buffer> {
  let [index, bodies] = ['', '']
  for (const { number: each, text } of objects) {
    index += `${each} ${bodies.length} `
    bodies += text.slice(text.indexOf('obj') + 'obj'.length, text.lastIndexOf('endobj'))
  }
  return streamObject(
    number,
    `/Type /ObjStm /N ${objects.length} /First ${index.length}`,
    bytesOf(index + bodies),
  )
}

/** The same document in fewer bytes. One without Chromium's plain table of objects is left as it is. */
export async function packPdf(pdf: Buffer): Promise<Buffer> {
  const { objects, trailer } = objectsIn(pdf.toString('latin1'))
  if (objects.length === 0) return pdf
  const isStream = ({ text }: PdfObject): boolean => /endstream\s+endobj\s*$/.test(text.slice(-30))
  const plain = objects.filter((each) => !isStream(each))
  const firstNew = objects.reduce((most, { number }) => Math.max(most, number), 0) + 1
  const tableNumber = firstNew + Math.ceil(plain.length / OBJECTS_PER_STREAM)

  const table = Buffer.alloc((tableNumber + 1) * ROW)
  function list(number: number, type: number, place: number, index: number): void {
    table.writeUInt8(type, number * ROW)
    table.writeUInt32BE(place, number * ROW + 1)
    table.writeUInt16BE(index, number * ROW + 5)
  }
  const header = bytesOf('%PDF-1.5\n%\xD3\xEB\xE9\xE1\n')
  const chunks = [header]
  let length = header.length
  function write(number: number, bytes: Buffer): void {
    list(number, 1, length, 0)
    chunks.push(bytes)
    length += bytes.length
  }

  list(0, 0, 0, 0xffff)
  for (const { number, text } of objects.filter(isStream)) write(number, bytesOf(text))
  const packing = Array.from({ length: tableNumber - firstNew }, (_, at) => {
    const batch = plain.slice(at * OBJECTS_PER_STREAM, (at + 1) * OBJECTS_PER_STREAM)
    batch.forEach((each, index) => list(each.number, 2, firstNew + at, index))
    return objectStream(firstNew + at, batch)
  })
  for (const [at, stream] of (await Promise.all(packing)).entries()) write(firstNew + at, stream)
  list(tableNumber, 1, length, 0)
  const last = await streamObject(
    tableNumber,
    `/Type /XRef /W [1 4 2] /Size ${tableNumber + 1} ${trailer}`,
    table,
  )
  return Buffer.concat([...chunks, last, bytesOf(`startxref\n${length}\n%%EOF\n`)])
}
