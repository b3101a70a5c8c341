export interface Column {
  /** The name of the slot that draws this column's cells. */
  key: string
  label: string
  /** In rem. Columns without one share what is left. */
  width?: number
  /** The least that such a column gets, 10 by default. */
  least?: number
  numeric?: boolean
  hideLabel?: boolean
  tip?: string
}
