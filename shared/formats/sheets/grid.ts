import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { countText } from '../../core/text/format'

/** A file's or a sheet's cells, as text. Row 0 is the spreadsheet's row 1, and empty rows keep their place. */
export interface Grid {
  rows: string[][]
  /** What separates the cells of a text file. */
  delimiter?: string
  /** Whether the file's columns have become these rows. */
  isTurned?: boolean
  // The rest is known only of a workbook's sheets.
  name?: string
  /** By row and column, the text of a merged cell that reaches down from above. */
  merged?: (string[] | undefined)[]
  /** Addresses, such as "B4". */
  formulas?: ReadonlySet<string>
}

/** A, B, … Z, AA, as a spreadsheet names its columns. */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
}

/** A grid's row and column by their names in the file. */
export const rowName = ({ isTurned }: Grid, row: number): string =>
  isTurned ? `Column ${columnLetter(row)}` : `Row ${row + 1}`
export const columnName = ({ isTurned }: Grid, column: number): string =>
  isTurned ? `row ${column + 1}` : `column ${columnLetter(column)}`

export function widthOf(rows: string[][]): number {
  return rows.reduce((width, row) => Math.max(width, row.findLastIndex((cell) => cell.trim()) + 1), 0)
}

export function checkSheetSize(rows: number, columns: number): void {
  if (rows > LIMITS.sheetRows)
    refuse(`This sheet has more than ${countText(LIMITS.sheetRows, 'row')}. Split it into smaller files.`)
  if (columns > LIMITS.sheetColumns || rows * columns > LIMITS.sheetCells)
    refuse(
      `This sheet has more than ${countText(LIMITS.sheetColumns, 'column')} or ${countText(LIMITS.sheetCells, 'cell')}. ` +
        'Copy the table to a sheet of its own.',
    )
}
