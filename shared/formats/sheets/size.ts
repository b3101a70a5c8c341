import { LIMITS } from '../../limits'
import { refuse } from '../../refusal'
import { counted } from '../text'

export function checkSheetSize(rows: number, columns: number): void {
  if (rows > LIMITS.sheetRows)
    refuse(`This sheet has more than ${counted(LIMITS.sheetRows, 'row')}. Split it into smaller files.`)
  if (columns > LIMITS.sheetColumns || rows * columns > LIMITS.sheetCells)
    refuse(
      `This sheet has more than ${counted(LIMITS.sheetColumns, 'column')} or ${counted(LIMITS.sheetCells, 'cell')}. ` +
        'Copy the table to a sheet of its own.',
    )
}
