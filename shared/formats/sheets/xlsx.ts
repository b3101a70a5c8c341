import { LIMITS } from '../../core/limits'
import { Refusal, refuse } from '../../core/refusal'
import { checkSheetSize, columnLetter, type Grid, widthOf } from './grid'
import { upright } from './upright'
import { cellText, type Lookups, readDateStyles, readStrings } from './xlsxCells'
import { type Attributes, elements, type Part, unpack, walk } from './xlsxParts'

const SAVE_AS = 'Open it in your spreadsheet and save it again as .xlsx or CSV UTF-8.'
const DAMAGED = `This workbook is damaged or cut short. ${SAVE_AS}`
const TOO_MANY_CELLS = 'This workbook has too many cells. Save the one sheet as CSV.'

/** Counted from 1. */
function placeOf(address: string): { row: number; column: number } {
  const [, letters = '', row = ''] = /^([A-Z]*)([1-9]\d*)$/.exec(address) ?? refuse(DAMAGED)
  return {
    row: Number(row),
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
  }
}

function mergedCells(rows: string[][], ranges: string[]): string[][] {
  const merged: string[][] = []
  let covered = 0
  for (const [top, bottom] of ranges.map((range) => range.split(':').map(placeOf))) {
    const text = top && rows[top.row - 1]?.[top.column - 1]
    if (!text || !bottom) continue
    for (let row = top.row; row < Math.min(bottom.row, rows.length); row++) {
      if (++covered > LIMITS.sheetCells) refuse(TOO_MANY_CELLS)
      const cells = (merged[row] ??= [])
      cells[top.column - 1] = text
    }
  }
  return merged
}

function readSheet(part: Part, book: Lookups): Grid {
  const rows: string[][] = []
  const formulas = new Set<string>()
  const ranges: string[] = []
  let place = { row: 0, column: 0 }
  let cell = { attributes: {} as Attributes, value: '', isFormula: false }
  let width = 0
  walk(part, {
    open(name, attributes) {
      // A row or a cell may leave out its address, and then follows the one before.
      const { r, ref } = attributes
      if (name === 'row') place = r ? placeOf(r) : { row: place.row + 1, column: 0 }
      else if (name === 'c') {
        place = r ? placeOf(r) : { row: place.row, column: place.column + 1 }
        cell = { attributes, value: '', isFormula: false }
      } else if (name === 'f') cell.isFormula = true
      else if (name === 'mergeCell' && ref) ranges.push(ref)
    },
    text: (piece) => (cell.value += piece),
    close(name) {
      const text = name === 'c' && cellText(cell.attributes, cell.value, cell.isFormula, book)
      if (!text) return
      width = Math.max(width, place.column)
      checkSheetSize(Math.max(rows.length, place.row), width)
      while (rows.length < place.row) rows.push([])
      const cells = rows[place.row - 1] ?? refuse(DAMAGED)
      while (cells.length < place.column) cells.push('')
      cells[place.column - 1] = text
      if (cell.isFormula) formulas.add(`${columnLetter(place.column - 1)}${place.row}`)
    },
  })
  return { rows, formulas, merged: mergedCells(rows, ranges) }
}

/** The sheets that show cells, so no hidden ones and no charts. */
function readSheets(parts: Map<string, Part>): Grid[] {
  const workbook =
    parts.get('xl/workbook.xml') ??
    refuse(`This is a zip archive or another kind of document, not an .xlsx workbook. ${SAVE_AS}`)
  const relations = elements(parts.get('xl/_rels/workbook.xml.rels'), 'Relationships', 'Relationship')
  const ofType = (type: string): Attributes[] => relations.filter(({ Type }) => Type?.endsWith(`/${type}`))
  const partAt = (target: string): Part | undefined => parts.get(`xl/${target.replace(/^\/xl\//, '')}`)
  const only = (type: string): Part | undefined => partAt(ofType(type)[0]?.Target ?? `${type}.xml`)
  const book: Lookups = {
    strings: readStrings(only('sharedStrings')),
    dateStyles: readDateStyles(only('styles')),
    countsFrom1904: /^(1|true)$/.test(elements(workbook, 'workbook', 'workbookPr')[0]?.date1904 ?? ''),
  }
  const targets = new Map(ofType('worksheet').map(({ Id, Target }) => [Id, Target]))
  const read = new Set<Part>()
  let cells = 0
  return elements(workbook, 'sheets', 'sheet').flatMap((tab) => {
    const target = targets.get(Object.entries(tab).find(([key]) => key.endsWith(':id'))?.[1])
    if (target === undefined || /hidden/i.test(tab.state ?? '')) return []
    const part = partAt(target)
    if (!part || read.has(part)) return refuse(DAMAGED)
    read.add(part)
    const grid = readSheet(part, book)
    cells += grid.rows.length * widthOf(grid.rows)
    return cells > LIMITS.sheetCells ? refuse(TOO_MANY_CELLS) : upright({ ...grid, name: tab.name })
  })
}

export function readXlsx(bytes: Uint8Array): Grid[] {
  try {
    const sheets = readSheets(unpack(bytes, LIMITS.unpackedSheetBytes))
    return sheets.length > 0 ? sheets : refuse(DAMAGED)
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED)
  }
}
