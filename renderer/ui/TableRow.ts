// A component of its own, so that an edit redraws its row and not the table. A row follows its data and
// whatever reactive state its cells read, but not a `v-for` or slot variable from around the table.
import { h, type VNode, type VNodeChild } from 'vue'
import type { Column } from './column'

interface Props<Row> {
  row: Row
  index: number
  columns: readonly Column[]
  cell: (key: string, row: Row, index: number) => VNodeChild
}

export const TableRow = <Row>({ row, index, columns, cell }: Props<Row>): VNode =>
  h(
    'tr',
    { 'aria-rowindex': index + 2 },
    columns.map(({ key, numeric }) =>
      h('td', { key, class: numeric ? 'numeric' : undefined }, cell(key, row, index) ?? ''),
    ),
  )
TableRow.props = ['row', 'index', 'columns', 'cell']
