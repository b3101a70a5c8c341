import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { LIMITS } from '../../limits'
import { Refusal, refuse } from '../../refusal'
import { megabytes } from '../text'
import type { Grid } from './layout'
import { checkSheetSize } from './size'

const STEP = 16 * 1024
const SAVE_AS = 'Open it in your spreadsheet and save it again as .xlsx or CSV UTF-8.'

/** Unpacks in small steps and counts what comes out, since the sizes that an archive declares may be false. */
async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>()
  let size = 0
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return
    const chunks: Uint8Array<ArrayBuffer>[] = []
    parts.set(file.name, chunks)
    file.ondata = (error, chunk): void => {
      if (error) throw error
      size += chunk.length
      if (size > LIMITS.unpackedSheetBytes)
        refuse(
          `This workbook unpacks to more than ${megabytes(LIMITS.unpackedSheetBytes)}. Save the one sheet as CSV.`,
        )
      chunks.push(chunk.slice())
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length)
  const texts = new Map<string, string>()
  for (const [name, chunks] of parts) texts.set(name, await new Blob(chunks).text())
  return texts
}

/**
 * The library reads #REF! and formulas that were never calculated as empty cells, which would pass for
 * defaults, so they become text. It also fills in every row and column up to the last, so those are bounded first.
 */
function prepareSheet(xml: string): { xml: string; cells: number } {
  const prepared = xml
    .replace(/<(?:\w+:)?c\s[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g, '')
    .replace(/(<(?:\w+:)?c\s[^<>]*\bt=["'])e(?=["'])/g, '$1str')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#UNCALCULATED!</v></c>',
    )
  let [rows, columns] = [0, 0]
  for (const [, address = ''] of prepared.matchAll(/\sr\s*=\s*["']([^"'<>]*)/g)) {
    const [, letters = '', row = ''] =
      /^([A-Z]*)(\d+)$/.exec(address) ?? refuse(`This workbook is damaged. ${SAVE_AS}`)
    rows = Math.max(rows, Number(row))
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    )
  }
  checkSheetSize(rows, columns)
  return { xml: prepared, cells: rows * Math.max(columns, 1) }
}

function cellText(value: unknown): string {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '#VALUE!' : value.toISOString().slice(0, 10)
  if (typeof value !== 'number') return String(value ?? '')
  // Sums carry float noise that the spreadsheet hides. A fourth decimal keeps 1.234 from looking like thousands.
  return String(Number(Number(value.toPrecision(15)).toFixed(8))).replace(/\.\d{3}$/, '$&0')
}

export async function readXlsx(bytes: Uint8Array): Promise<{ name: string; grid: Grid }[]> {
  try {
    const parts = await unpack(bytes)
    if (!parts.has('xl/workbook.xml'))
      refuse(`This is a zip archive or another kind of document, not an .xlsx workbook. ${SAVE_AS}`)
    const files: Record<string, Uint8Array> = {}
    let cells = 0
    for (const [name, xml] of parts) {
      const part = /<(\w+:)?sheetData\b/.test(xml) ? prepareSheet(xml) : { xml, cells: 0 }
      cells += part.cells
      if (cells > LIMITS.sheetCells) refuse('This workbook has too many cells. Save the one sheet as CSV.')
      files[name] = strToU8(part.xml)
    }
    const sheets = await readWorkbook(zipSync(files, { level: 0 }))
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      grid: { rows: data.map((row) => row.map(cellText)), isDelimited: false },
    }))
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`This workbook is damaged or cut short. ${SAVE_AS}`)
  }
}
