import { strFromU8, strToU8 } from 'fflate'

const [ENTRY, END] = [0x02014b50, 0x06054b50]
const UTF8_FLAG = 0x800

function directoryStart(view: DataView): number {
  let end = view.byteLength - 22
  while (view.getUint32(end, true) !== END) end--
  const start = view.getUint32(end + 16, true)
  // A Zip64 archive keeps it in a second record, whose place stands just before this one.
  return start === 0xffffffff ? view.getUint32(view.getUint32(end - 12, true) + 48, true) : start
}

/**
 * Reads every name of a zip as UTF-8. macOS writes UTF-8 without saying so, and fflate then gives one character
 * for each byte, and does not tell that it has.
 */
export function nameReader(zip: Uint8Array): (fromFflate: string) => string {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length)
  const number = (at: number): number => view.getUint16(at, true)
  const unmarked = new Set<string>()
  for (let at = directoryStart(view); view.getUint32(at, true) === ENTRY;) {
    const nameEnd = at + 46 + number(at + 28)
    if (!(number(at + 8) & UTF8_FLAG)) unmarked.add(strFromU8(zip.subarray(at + 46, nameEnd), true))
    at = nameEnd + number(at + 30) + number(at + 32)
  }
  return (name) => (unmarked.has(name) ? strFromU8(strToU8(name, true)) : name)
}
