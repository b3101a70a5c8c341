import { LIMITS } from '../../limits'
import { refuse } from '../../refusal'
import { countText } from '../../text/format'

export function checkSheetSize(rows: number, columns: number): void {
  if (rows > LIMITS.sheetRows)
    refuse(`This sheet has more than ${countText(LIMITS.sheetRows, 'row')}. Split it into smaller files.`)
  if (columns > LIMITS.sheetColumns || rows * columns > LIMITS.sheetCells)
    refuse(
      `This sheet has more than ${countText(LIMITS.sheetColumns, 'column')} or ${countText(LIMITS.sheetCells, 'cell')}. ` +
        'Copy the table to a sheet of its own.',
    )
}
