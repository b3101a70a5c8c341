import { strToU8, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { LIMITS } from '../../core/limits'
import { Refusal, refuse } from '../../core/refusal'
import { checkSheetSize, columnLetter, type Grid } from './grid'
import { prepareWorkbook, unpack, visibleTabs } from './xlsxParts'

const SAVE_AS = 'Open it in your spreadsheet and save it again as .xlsx or CSV UTF-8.'
const DAMAGED = `This workbook is damaged or cut short. ${SAVE_AS}`
const TOO_MANY_CELLS = 'This workbook has too many cells. Save the one sheet as CSV.'

/** Counted from 1. */
function placeOf(address: string): { row: number; column: number } {
  const [, letters = '', row = ''] = /^([A-Z]*)(\d+)$/.exec(address) ?? refuse(DAMAGED)
  return {
    row: Number(row),
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
  }
}

/** A row or a cell may leave out its address, and then follows the one before. The library needs them all. */
function withAddresses(xml: string): string {
  if (!/<(?:\w+:)?(?:row|c)(?=[\s/>])(?![^<>]*\sr\s*=)/.test(xml)) return xml
  let place = { row: 0, column: 0 }
  return xml.replace(
    /(<(?:\w+:)?(row|c))(?=[\s/>])([^<>]*)/g,
    (tag, start: string, name: string, rest: string) => {
      const address = /\sr\s*=\s*["']([^"']*)/.exec(rest)?.[1]
      if (address) place = placeOf(address)
      else place = name === 'row' ? { row: place.row + 1, column: 0 } : { ...place, column: place.column + 1 }
      return address
        ? tag
        : `${start} r="${place.column ? columnLetter(place.column - 1) : ''}${place.row}"${rest}`
    },
  )
}

/**
 * The library reads #REF! and formulas that were never calculated as empty cells, which would pass for
 * defaults, so they become text. It also fills in every row and column up to the last, so those are bounded first.
 */
function prepareSheet(xml: string): { xml: string; cells: number } {
  const prepared = withAddresses(xml)
    .replace(/<(?:\w+:)?c\s[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g, '')
    .replace(/(<(?:\w+:)?c\s[^<>]*\bt=["'])e(?=["'])/g, '$1str')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#UNCALCULATED!</v></c>',
    )
  let [rows, columns] = [0, 0]
  for (const [, address = ''] of prepared.matchAll(
    /<(?:\w+:)?(?:row|c)(?:\s[^<>]*?)?\sr\s*=\s*["']([^"'<>]*)/g,
  )) {
    const { row, column } = placeOf(address)
    rows = Math.max(rows, row)
    columns = Math.max(columns, column)
  }
  checkSheetSize(rows, columns)
  return { xml: prepared, cells: rows * Math.max(columns, 1) }
}

function cellText(value: unknown): string {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '#VALUE!' : value.toISOString().slice(0, 10)
  if (typeof value !== 'number') return String(value ?? '').replace(/\r\n?/g, '\n')
  // Sums carry float noise that the spreadsheet hides. A fourth decimal keeps 1.234 from looking like thousands.
  return String(Number(Number(value.toPrecision(15)).toFixed(8))).replace(/\.\d{3}$/, '$&0')
}

function mergedCells(rows: string[][], ranges: string[] = []): Pick<Grid, 'merged' | 'banners'> {
  const merged: string[][] = []
  const banners = new Set<number>()
  let covered = 0
  for (const [top, bottom] of ranges.map((range) => range.split(':').map(placeOf))) {
    const text = top && rows[top.row - 1]?.[top.column - 1]
    if (!text || !bottom) continue
    if (bottom.column > top.column) banners.add(top.row - 1)
    for (let row = top.row; row < Math.min(bottom.row, rows.length); row++) {
      if (++covered > LIMITS.sheetCells) refuse(TOO_MANY_CELLS)
      const cells = (merged[row] ??= [])
      cells[top.column - 1] = text
    }
  }
  return { merged, banners }
}

export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const parts = await unpack(bytes)
    if (!parts.has('xl/workbook.xml'))
      refuse(`This is a zip archive or another kind of document, not an .xlsx workbook. ${SAVE_AS}`)
    const tabs = visibleTabs(parts)
    if (tabs.length === 0) refuse(DAMAGED)
    parts.set('xl/workbook.xml', prepareWorkbook(parts.get('xl/workbook.xml') ?? '', tabs))
    const files: Record<string, Uint8Array> = {}
    let cells = 0
    for (const [name, xml] of parts) {
      const part = /<(\w+:)?sheetData\b/.test(xml) ? prepareSheet(xml) : { xml, cells: 0 }
      cells += part.cells
      if (cells > LIMITS.sheetCells) refuse(TOO_MANY_CELLS)
      files[name] = strToU8(part.xml)
    }
    const sheets = await readWorkbook(zipSync(files, { level: 0 }))
    return sheets.map(({ sheet, data }, index) => {
      const rows = data.map((row) => row.map(cellText))
      return { name: sheet, rows, formulas: tabs[index]?.formulas, ...mergedCells(rows, tabs[index]?.merges) }
    })
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED)
  }
}
