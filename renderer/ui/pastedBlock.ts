import { messageOf, refuse } from '@shared/core/refusal'

/** Reads each cell of a block copied from a spreadsheet, as it lies over the first of `rows` and `columns`. */
export function mapBlock<Row, Column, Value>(
  text: string,
  rows: readonly Row[],
  columns: readonly Column[],
  read: (typed: string, row: Row, column: Column) => Value,
): Value[][] {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/)
  return lines.map((line, down) =>
    line.split('\t').map((typed, across) => {
      const [row, column] = [rows[down], columns[across]]
      if (!row || !column) refuse('Nothing was pasted: the block runs past the edge of the grid.')
      try {
        return read(typed, row, column)
      } catch (error) {
        return refuse(`Nothing was pasted. Row ${down + 1}, column ${across + 1}: ${messageOf(error)}`)
      }
    }),
  )
}
