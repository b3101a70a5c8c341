<script setup lang="ts" generic="Row">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef } from 'vue'
import { moveBetweenCells } from './cellKeys'
import type { Column } from './column'

const ROW_HEIGHT = 34

const { rows, columns, rowKey } = defineProps<{
  label: string
  rows: readonly Row[]
  columns: readonly Column[]
  rowKey: (row: Row) => string | number
  rowClass?: (row: Row) => string | undefined
}>()
defineSlots<Record<string, (cell: { row: Row; index: number }) => unknown> & { footer?: () => unknown }>()

const scroller = useTemplateRef<HTMLElement>('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: rows.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
    initialRect: { width: 0, height: 10 * ROW_HEIGHT },
  })),
)

const drawn = computed(() =>
  virtualizer.value
    .getVirtualItems()
    .flatMap(({ index }) => (index < rows.length ? [{ index, row: rows[index] as Row }] : [])),
)
const above = computed(() => (drawn.value[0]?.index ?? 0) * ROW_HEIGHT)
const below = computed(() => (rows.length - drawn.value.length) * ROW_HEIGHT - above.value)
const minWidth = computed(() => `${columns.reduce((total, column) => total + (column.width ?? 10), 0)}rem`)

defineExpose({
  scrollTo: (index: number): void => virtualizer.value.scrollToIndex(index, { align: 'center' }),
})
</script>

<template>
  <div ref="scroller" class="scroller" tabindex="0" role="group" :aria-label="`${label}, scrollable`">
    <table
      class="table"
      :style="{ minWidth }"
      :aria-label="label"
      :aria-rowcount="rows.length + 1"
      @keydown="moveBetweenCells"
    >
      <thead>
        <tr aria-rowindex="1">
          <th
            v-for="column in columns"
            :key="column.key"
            scope="col"
            :class="{ numeric: column.numeric }"
            :style="{ width: column.width && `${column.width}rem` }"
            :data-tip="column.tip"
          >
            <span :class="{ 'sr-only': column.hideLabel }">{{ column.label }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-if="above > 0" aria-hidden="true" :style="{ height: `${above}px` }" />
        <tr
          v-for="{ row, index } in drawn"
          :key="rowKey(row)"
          :class="rowClass?.(row)"
          :aria-rowindex="index + 2"
        >
          <td v-for="column in columns" :key="column.key" :class="{ numeric: column.numeric }">
            <slot :name="column.key" :row :index />
          </td>
        </tr>
        <tr v-if="below > 0" aria-hidden="true" :style="{ height: `${below}px` }" />
      </tbody>
      <tfoot v-if="$slots.footer">
        <slot name="footer" />
      </tfoot>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  min-height: 0;
  max-height: var(--table-height, 78vh);
  overflow: auto;
  overflow-anchor: none;
  scroll-padding: 32px 0 36px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
}

table {
  table-layout: fixed;
}

thead,
tfoot {
  position: sticky;
  z-index: 1;
}

thead {
  top: 0;
  white-space: nowrap;
}

tfoot {
  bottom: 0;
  background: var(--sunken);
}

td {
  overflow: clip;
  text-overflow: ellipsis;
  white-space: nowrap;

  &:has(> button, > .labeled) {
    text-overflow: clip;
  }
}

tbody:last-child tr:last-child td {
  border-bottom-color: transparent;
}
</style>
