export interface Column {
  /** The name of the slot that draws this column's cells. */
  key: string
  label: string
  /** In rem. Columns without one share what is left, and get 10 at least. */
  width?: number
  numeric?: boolean
  hideLabel?: boolean
  tip?: string
}
