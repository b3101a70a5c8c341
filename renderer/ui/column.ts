export interface Column {
  /** The name of the slot that draws this column's cells. */
  key: string
  label: string
  /** In rem. A numeric column grows to its longest figure. Columns without one share what is left. */
  width?: number
  /** The least that such a column gets, 10 by default. */
  least?: number
  numeric?: boolean
  hideLabel?: boolean
  tip?: string
}
