<script setup lang="ts" generic="Row">
// A component of its own, so that an edit redraws its row and not the table. A row follows its data and
// whatever reactive state its cells read, but not a `v-for` or slot variable from around the table.
import { h, type VNode, type VNodeChild } from 'vue'
import type { Column } from './column'

const { row, index, columns, cell } = defineProps<{
  row: Row
  index: number
  columns: readonly Column[]
  cell: (key: string, row: Row, index: number) => VNodeChild
}>()

const Cells = (): VNode[] =>
  columns.map(({ key, numeric }) =>
    h('td', { key, class: numeric && 'numeric' }, cell(key, row, index) ?? ''),
  )
</script>

<template>
  <tr :aria-rowindex="index + 2">
    <Cells />
  </tr>
</template>
