import { defineComponent, h, type VNodeChild } from 'vue'
import type { Column } from './column'

interface Props {
  row: unknown
  index: number
  columns: readonly Column[]
  cell: (key: string, row: never, index: number) => VNodeChild
}

/**
 * A component of its own, so that an edit redraws its row and not the table. A row follows its data and
 * whatever reactive state its cells read, but not a `v-for` or slot variable from around the table.
 */
export const TableRow = defineComponent(
  (props: Props) => () =>
    h(
      'tr',
      { 'aria-rowindex': props.index + 2 },
      props.columns.map(({ key, numeric }) =>
        h('td', { key, class: numeric && 'numeric' }, [props.cell(key, props.row as never, props.index)]),
      ),
    ),
  { props: ['row', 'index', 'columns', 'cell'] },
)
